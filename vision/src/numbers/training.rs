//! Learns `digits.bin` from fonts. `docs/pictures.md` has the command.

use std::path::{Path, PathBuf};

use ab_glyph::{Font, FontVec, PxScale, ScaleFont, point};
use image::imageops::{FilterType, blur, resize};
use image::{GrayImage, Luma};
use slide_engine::runtime::Random;

use super::blobs::{Blob, Frame, blobs};
use super::glyphs::CUTS;
use super::network::{CLASSES, HIDDEN, INPUTS, Network, OTHER, TOUCHING, features};
use crate::corners::Corners;

const SEED: u64 = 1;
const SCENES: usize = 160_000;
const EPOCHS: usize = 10;
/// Letters and signs that no font draws as it does a digit.
const NOT_DIGITS: &str = "ACEFHKLMNPRUVWXYacdehkmnpruvwxy#%&*+<=>@~:?";
/// Features are stored as bytes, of this much each.
const UNIT: f32 = 1.0 / 100.0;

type Sample = ([u8; INPUTS], usize);

fn between(random: &mut Random, low: f32, high: f32) -> f32 {
    low + (high - low) * random.fraction() as f32
}

fn font_files(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(folder.read_dir().unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    let is_font = |path: &PathBuf| {
        path.extension().is_some_and(|it| it == "ttf" || it == "otf") && !path.is_symlink()
    };
    paths
        .into_iter()
        .flat_map(|it| {
            if it.is_dir() { font_files(&it) } else { Vec::from_iter(Some(it).filter(is_font)) }
        })
        .collect()
}

/// The fonts of each folder in `folder`, so that a family with many weights is drawn no more often than others.
fn families(folder: &Path) -> Vec<Vec<FontVec>> {
    let mut folders = Vec::from_iter(
        folder.read_dir().unwrap().map(|it| it.unwrap().path()).filter(|it| it.is_dir()),
    );
    folders.sort();
    let has_digits = |font: &FontVec| {
        ('0'..='9').all(|it| font.glyph_id(it).0 != 0 && font.outline(font.glyph_id(it)).is_some())
    };
    let fonts = |folder: &PathBuf| {
        let is_text = |path: &PathBuf| {
            !["D050000L", "Symbol", "Initials", "_I.", "_K."]
                .iter()
                .any(|it| path.to_string_lossy().contains(it))
        };
        let fonts =
            font_files(folder).into_iter().filter(is_text).map(|path| std::fs::read(path).unwrap());
        Vec::from_iter(
            fonts.filter_map(|bytes| FontVec::try_from_vec(bytes).ok()).filter(has_digits),
        )
    };
    folders.iter().map(fonts).filter(|fonts| !fonts.is_empty()).collect()
}

/// The cover of each character of `text`, alone on a square of `side`, slanted and turned a little.
fn lettering(font: &FontVec, text: &str, side: u32, random: &mut Random) -> Vec<GrayImage> {
    let size = side as f32 * between(random, 0.36, 0.5) * font.height_unscaled()
        / font.units_per_em().unwrap();
    let font = font.as_scaled(PxScale { x: size * between(random, 0.7, 1.15), y: size });
    let (mut x, spacing) = (side as f32 * between(random, 0.18, 0.28), between(random, 0.78, 1.05));
    let reach = [0.0, 0.03, 0.09][random.below(3)];
    let corners = Corners(
        Corners::WHOLE.0.map(|corner| corner.map(|it| it + between(random, -reach, reach))),
    );
    let y = side as f32 * between(random, 0.6, 0.68);
    let draw = |letter: char| {
        let mut cover = GrayImage::new(side, side);
        let glyph = font.glyph_id(letter).with_scale_and_position(font.scale, point(x, y));
        x += spacing * font.h_advance(glyph.id);
        if let Some(outline) = font.outline_glyph(glyph) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, share| {
                let (x, y) = (
                    x.wrapping_add_signed(corner.x as i32),
                    y.wrapping_add_signed(corner.y as i32),
                );
                cover
                    .get_pixel_mut_checked(x, y)
                    .into_iter()
                    .for_each(|it| it.0 = [(255.0 * share) as u8]);
            });
        }
        if reach == 0.0 { cover } else { corners.cut(&cover, side, side) }
    };
    text.chars().map(draw).collect()
}

fn frame_of(cover: &GrayImage) -> Option<Frame> {
    let most = *cover.iter().max()?;
    let inked = cover.enumerate_pixels().filter(|it| it.2.0[0] > most / 4);
    inked.map(|(x, y, _)| Frame([x, y, x + 1, y + 1].map(|it| it as f32))).reduce(Frame::around)
}

/// Light letters on a dark ground, which may be clouded, a tile or a disc, with an outline, blur and noise.
fn scene(covers: &[GrayImage], side: u32, random: &mut Random) -> GrayImage {
    let text = GrayImage::from_fn(side, side, |x, y| {
        Luma([covers.iter().map(|it| it[(x, y)].0[0]).max().unwrap_or(0)])
    });
    let halo = (random.below(6) == 0).then(|| blur(&text, side as f32 / 50.0));
    let coarse = 3 + random.below(14) as u32;
    let clouds = GrayImage::from_fn(coarse, coarse, |_, _| Luma([random.below(256) as u8]));
    let (clouds, cloudiness) = (
        resize(&clouds, side, side, FilterType::CatmullRom),
        [0.0, 0.0, 0.0, 0.15, 0.45][random.below(5)],
    );
    let (paper, contrast) = (between(random, 20.0, 90.0), between(random, 45.0, 160.0));
    let (power, half) = (
        [2.0, 4.0, 20.0][random.below(3)],
        [between(random, 0.08, 0.24), between(random, 0.08, 0.24)],
    );
    let (rim, is_shaped) = ([between(random, 0.6, 0.92), 0.0][random.below(2)], covers.is_empty());
    let (weight, grain) = (between(random, 0.5, 1.5), [0.0, 3.0, 9.0][random.below(3)]);
    let drawn = GrayImage::from_fn(side, side, |x, y| {
        let mut ink = (f32::from(text[(x, y)].0[0]) / 255.0).powf(weight);
        if is_shaped {
            // Never so narrow that it is a 1, nor a ring so narrow that it is a 0.
            let widths = [half[0].max(half[1] * if rim > 0.0 { 1.0 } else { 0.45 }), half[1]];
            let far = [x, y]
                .into_iter()
                .zip(widths)
                .map(|(at, half)| ((at as f32 / side as f32 - 0.5) / half).abs().powf(power));
            ink = f32::from((rim..1.0).contains(&far.sum::<f32>().powf(power.recip())));
        }
        let shade =
            halo.as_ref().map_or(0.0, |halo| (f32::from(halo[(x, y)].0[0]) / 50.0).min(1.0));
        let ground = (paper + cloudiness * f32::from(clouds[(x, y)].0[0])) * (1.0 - shade);
        Luma([(ground
            + ink * (paper + contrast + 110.0 * cloudiness - ground)
            + between(random, -grain, grain)) as u8])
    });
    if random.below(3) == 0 {
        blur(&drawn, between(random, 0.4, 0.5 + side as f32 / 110.0))
    } else {
        drawn
    }
}

/// Whatever the reader finds in a random scene, each with what it truly is.
fn samples(families: &[Vec<FontVec>], random: &mut Random) -> Vec<Sample> {
    let family = &families[random.below(families.len())];
    let text = match random.below(12) {
        0 => String::new(),
        1 | 2 => NOT_DIGITS
            .chars()
            .skip(random.below(NOT_DIGITS.len()))
            .take(1 + random.below(2))
            .collect(),
        3..=5 => format!("{}", [10 + random.below(10), 10 + random.below(90)][random.below(2)]),
        _ => format!("{}", random.below(10)),
    };
    let side = (22.0 * 9_f32.powf(random.fraction().powi(2) as f32)) as u32;
    let covers = lettering(&family[random.below(family.len())], &text, side, random);
    let plane = scene(&covers, side, random);
    let digits = text
        .chars()
        .zip(&covers)
        .filter_map(|(digit, cover)| Some((frame_of(cover)?, digit.to_digit(10)? as usize)));
    let mut truths = Vec::from_iter(digits);
    if let [(one, _), (other, _)] = truths[..] {
        truths.push((one.around(other), TOUCHING));
    }
    // What is only much like a digit teaches nothing.
    let class_of = |blob: &Blob| {
        let grown = |it: Frame| Frame([it.0[0] - 1.0, it.0[1], it.0[2] + 1.0, it.0[3]]);
        let likes =
            truths.iter().map(|&(frame, class)| (grown(frame).likeness(grown(blob.frame)), class));
        match likes.max_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((0.76.., class)) if !blob.is_dark => Some(class),
            Some((0.5.., _)) if !blob.is_dark => None,
            // In many fonts any bar may be a 1.
            _ if blob.frame.width() < 0.33 * blob.frame.height() => None,
            _ => Some(OTHER),
        }
    };
    let mut found = blobs(&plane);
    random.shuffle(&mut found);
    found.sort_by_key(|blob| class_of(blob) == Some(OTHER));
    let own = found.iter().take_while(|blob| class_of(blob) != Some(OTHER)).count();
    let others = found.split_off(own);
    found.truncate(2);
    let touching = found.iter().filter(|blob| class_of(blob) == Some(TOUCHING));
    let halves =
        Vec::from_iter(touching.filter_map(|blob| blob.cut(CUTS[random.below(3)])).flatten());
    let sample = |blob: &Blob| {
        Some((features(&blob.ink(&plane)).map(|it| (it / UNIT).round() as u8), class_of(blob)?))
    };
    found.iter().chain(&halves).chain(others.iter().take(2)).filter_map(sample).collect()
}

/// One step of gradient descent on the cross-entropy. Says whether the sample was misjudged before it.
fn learn_from(
    network: &mut Network,
    (bytes, class): &Sample,
    rate: f32,
    random: &mut Random,
) -> bool {
    let features = bytes.map(|byte| f32::from(byte) * UNIT);
    // A tenth of the units are left out, so that it is less sure of fonts that it has not seen.
    let hidden =
        network.hidden(&features).map(|unit| if random.below(10) == 0 { 0.0 } else { unit / 0.9 });
    let mut errors = network.odds(&hidden);
    errors[*class] -= 1.0;
    for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0 && errors[*class] < -1e-3) {
        let blame: f32 =
            (0..CLASSES).map(|class| errors[class] * network.second[class * HIDDEN + unit]).sum();
        (0..CLASSES).for_each(|class| {
            network.second[class * HIDDEN + unit] -= rate * errors[class] * hidden[unit]
        });
        for (weight, feature) in network.first[unit * INPUTS..][..INPUTS].iter_mut().zip(&features)
        {
            *weight -= rate * blame * feature;
        }
    }
    errors[*class] < -0.5
}

#[test]
#[ignore = "takes minutes and needs fonts; docs/pictures.md has the command"]
fn learn_the_digits() {
    let families =
        families(Path::new(&std::env::var("SLIDE_FONTS").expect("SLIDE_FONTS names a folder")));
    let random = &mut Random::new(SEED);
    let mut all = Vec::from_iter((0..SCENES).flat_map(|_| samples(&families, random)));
    println!(
        "{} marks from {} fonts in {} families",
        all.len(),
        families.iter().flatten().count(),
        families.len()
    );

    let mut weights = |count| Vec::from_iter((0..count).map(|_| between(random, -0.1, 0.1)));
    let mut network =
        Network { first: weights(HIDDEN * INPUTS), second: weights(CLASSES * HIDDEN) };
    let mut share_wrong = 1.0;
    for epoch in 0..EPOCHS {
        random.shuffle(&mut all);
        let rate = 0.008 * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        let wrong =
            all.iter().filter(|sample| learn_from(&mut network, sample, rate, random)).count();
        share_wrong = wrong as f32 / all.len() as f32;
        println!("epoch {epoch}: {:.2}% wrong", 100.0 * share_wrong);
    }
    assert!(share_wrong < 0.05);

    let units = network.first.chunks(INPUTS).chain(network.second.chunks(HIDDEN));
    let bytes = units.flat_map(|weights| {
        let scale = weights.iter().fold(0.0, |most, weight| weight.abs().max(most)) / 127.0;
        scale
            .to_le_bytes()
            .into_iter()
            .chain(weights.iter().map(move |it| (it / scale).round() as i8 as u8))
    });
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/numbers/digits.bin"),
        Vec::from_iter(bytes),
    )
    .unwrap();
}
