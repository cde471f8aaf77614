//! Seeded screenshots of made-up games. The reader of pictures has learned from none of these fonts.

use ab_glyph::{Font, FontRef, PxScale, ScaleFont, point};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, crop_imm, overlay, resize};
use image::{ImageFormat, Rgb, RgbImage};
use slide_engine::runtime::Random;

type Colour = [u8; 3];

fn fonts() -> [&'static [u8]; 10] {
    [
        dejavu::sans::regular(),
        dejavu::sans::bold(),
        dejavu::sans::extra_light(),
        dejavu::sans_condensed::bold_oblique(),
        dejavu::serif::regular(),
        dejavu::serif::bold_italic(),
        dejavu::sans_mono::bold(),
        epaint_default_fonts::UBUNTU_LIGHT,
        epaint_default_fonts::HACK_REGULAR,
        ttf_noto_sans::REGULAR,
    ]
}

/// A game's window: a board among a clock, a counter and buttons.
pub struct Game {
    /// The rows and columns.
    pub size: (usize, usize),
    /// The tile on each cell, with 0 for the blank. Half of the boards cannot be solved.
    pub tiles: Vec<u32>,
    /// The side of a cell, in pixels.
    pub cell: u32,
    /// The left and top of the board.
    pub corner: (u32, u32),
    gap: u32,
    font: FontRef<'static>,
    random: Random,
}

impl Game {
    /// One of that `size`, with all else chosen by the `seed`.
    pub fn new(size: (usize, usize), seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut tiles = Vec::from_iter(0..(size.0 * size.1) as u32);
        random.shuffle(&mut tiles);
        let cell = (40 + random.below(560 / size.0.max(size.1) - 30)) as u32;
        let corner = (10 + random.below(150) as u32, 90 + random.below(150) as u32);
        let (gap, font) = (
            cell * random.below(5) as u32 / 45,
            FontRef::try_from_slice(fonts()[random.below(10)]).unwrap(),
        );
        Self { size, tiles, cell, corner, gap, font, random }
    }

    /// The board, as in `1 2/3 0`.
    pub fn board(&self) -> String {
        let row = |row: &[u32]| Vec::from_iter(row.iter().map(u32::to_string)).join(" ");
        Vec::from_iter(self.tiles.chunks(self.size.1).map(row)).join("/")
    }

    /// The left and top of the tile on a cell.
    pub fn place(&self, cell: usize) -> (u32, u32) {
        let along = |index: usize| index as u32 * self.cell + self.gap / 2;
        (self.corner.0 + along(cell % self.size.1), self.corner.1 + along(cell / self.size.1))
    }

    fn colour(&mut self, is_dark: bool) -> Colour {
        [0; 3].map(|_| self.random.below(110) as u8 + if is_dark { 0 } else { 146 })
    }

    fn write(&self, image: &mut RgbImage, text: &str, middle: (f32, f32), size: f32, ink: Colour) {
        let font = self.font.as_scaled(PxScale::from(size));
        let advance = |letter| font.h_advance(font.glyph_id(letter));
        let mut x = middle.0 - text.chars().map(advance).sum::<f32>() / 2.0;
        for letter in text.chars() {
            let glyph = font
                .glyph_id(letter)
                .with_scale_and_position(size, point(x, middle.1 + 0.3 * size));
            x += advance(letter);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let place = (
                    x.wrapping_add_signed(corner.x as i32),
                    y.wrapping_add_signed(corner.y as i32),
                );
                if let Some(Rgb(old)) = image.get_pixel_mut_checked(place.0, place.1) {
                    *old = [0, 1, 2].map(|at| {
                        (f32::from(old[at]) * (1.0 - cover) + f32::from(ink[at]) * cover) as u8
                    });
                }
            });
        }
    }

    /// All but the tiles.
    pub fn window(&mut self) -> RgbImage {
        let (wide, high) = (self.size.1 as u32 * self.cell, self.size.0 as u32 * self.cell);
        let (left, top) = self.corner;
        let is_dark = self.random.below(2) == 0;
        let [ground, ink, tray] = [is_dark, !is_dark, true].map(|it| self.colour(it));
        let (width, height) = (left + wide + 10 + self.random.below(300) as u32, top + high + 110);
        let mut image = RgbImage::from_pixel(width, height, Rgb(ground));
        overlay(&mut image, &RgbImage::from_pixel(wide, high, Rgb(tray)), left.into(), top.into());
        let [moves, minutes, seconds] = [300, 20, 50].map(|most| self.random.below(most));
        let (middle, size) = ((left + wide / 2) as f32, (14 + self.random.below(26)) as f32);
        self.write(
            &mut image,
            &format!("Moves {moves}   {minutes}:{}", 10 + seconds),
            (middle, top as f32 - 30.0),
            size,
            ink,
        );
        self.write(&mut image, "15 Puzzle", (middle, top as f32 - 70.0), size, ink);
        self.write(
            &mut image,
            "New   3x3   4x4   5x5",
            (middle, (top + high) as f32 + 55.0),
            size,
            ink,
        );
        image
    }

    /// With numbered tiles, in one colour or in one for each row of the goal.
    pub fn numbered(&mut self) -> RgbImage {
        let mut image = self.window();
        let (is_dark, kinds) = (self.random.below(2) == 0, [1, self.size.0][self.random.below(2)]);
        let (ink, papers) =
            (self.colour(!is_dark), Vec::from_iter((0..kinds).map(|_| self.colour(is_dark))));
        let (side, share) = (self.cell - self.gap, 0.3 + 0.35 * self.random.fraction() as f32);
        let off_centre = if share < 0.42 && self.random.below(3) == 0 { 0.27 } else { 0.5 };
        for (cell, &tile) in self.tiles.iter().enumerate().filter(|it| *it.1 != 0) {
            let mut face = RgbImage::from_pixel(
                side,
                side,
                Rgb(papers[(tile as usize - 1) / self.size.1 % kinds]),
            );
            let middle = side as f32 * off_centre;
            self.write(&mut face, &tile.to_string(), (middle, middle), side as f32 * share, ink);
            overlay(&mut image, &face, self.place(cell).0.into(), self.place(cell).1.into());
        }
        image
    }

    /// A finished picture of clouds of colour, whose first so many tiles are plain `sky`.
    pub fn painting(&mut self, sky: usize) -> RgbImage {
        let (rows, columns) = (self.size.0 as u32, self.size.1 as u32);
        let detail = 2 + self.random.below(5) as u32;
        let dots = RgbImage::from_fn(detail * columns, detail * rows, |_, _| {
            Rgb([0; 3].map(|_| self.random.below(256) as u8))
        });
        let mut image = resize(&dots, 60 * columns, 60 * rows, FilterType::CatmullRom);
        for (x, y, pixel) in image.enumerate_pixels_mut() {
            if ((y / 60 * columns + x / 60) as usize) < sky {
                *pixel = Rgb([130, 185, 240]);
            }
        }
        image
    }

    /// With the pieces of a `painting` as its tiles. The last is left out.
    pub fn pieced(&mut self, painting: &RgbImage) -> RgbImage {
        let (mut image, side) = (self.window(), self.cell - self.gap);
        for (cell, &tile) in self.tiles.iter().enumerate().filter(|it| *it.1 != 0) {
            let (row, column) = ((tile - 1) / self.size.1 as u32, (tile - 1) % self.size.1 as u32);
            let piece = resize(
                &*crop_imm(painting, 60 * column, 60 * row, 60, 60),
                side,
                side,
                FilterType::Triangle,
            );
            overlay(&mut image, &piece, self.place(cell).0.into(), self.place(cell).1.into());
        }
        image
    }
}

/// As a JPEG of that `quality`, or with none as a PNG.
pub fn file(image: &RgbImage, quality: Option<u8>) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    match quality {
        Some(quality) => {
            image.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality))
        }
        None => image.write_to(&mut bytes, ImageFormat::Png),
    }
    .unwrap();
    bytes.into_inner()
}
