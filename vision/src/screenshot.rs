//! From a file to pixels.

use std::io::Cursor;

use image::imageops::thumbnail;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Rgb, RgbImage, guess_format,
};

use crate::corners::Corners;
use crate::error::Error;

const MOST_PIXELS: u64 = 64_000_000;
/// A larger picture is scaled down to about this, at which a phone's screenshot loses nothing.
const WORKING_PIXELS: f32 = 3.2e6;
/// The longest side of a board that is straightened.
const STRAIGHT_SIDE: f32 = 1000.0;

/// A picture that may show a board.
#[derive(Clone, Debug)]
pub struct Screenshot(pub(crate) RgbImage);

impl Screenshot {
    /// The size of the largest file that is read.
    pub const MOST_BYTES: u64 = 100_000_000;

    /// Whether a file that `starts` so is a picture, though perhaps of a format that is not read.
    pub fn starts(start: &[u8]) -> bool {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
        match guess_format(start) {
            // Text may start with these letters too, but has no zero among them as a header has.
            Ok(Bmp | Gif) => start.iter().take(32).any(|&byte| byte == 0),
            Ok(Png | Jpeg | WebP | Tiff) => true,
            // HEIC or AVIF.
            _ => start.starts_with(&[0, 0, 0]) && start.get(4..8) == Some(b"ftyp"),
        }
    }

    /// Decodes a file, and turns it upright as its tag says.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let refusal = |error| match error {
            ImageError::Unsupported(_) => Error::Format,
            ImageError::Limits(_) => Error::TooLarge,
            error => Error::Damaged(error.to_string().trim().to_owned()),
        };
        if bytes.len() as u64 > Self::MOST_BYTES {
            return Err(Error::TooLarge);
        }
        let reader =
            ImageReader::with_format(Cursor::new(bytes), guess_format(bytes).map_err(refusal)?);
        let mut decoder = reader.into_decoder().map_err(refusal)?;
        let (width, height) = decoder.dimensions();
        match u64::from(width) * u64::from(height) {
            0 => return Err(Error::Damaged("it has no pixels".to_owned())),
            pixels if pixels > MOST_PIXELS => return Err(Error::TooLarge),
            _ => {}
        }
        let orientation = decoder.orientation().map_err(refusal)?;
        let image = opaque(DynamicImage::from_decoder(decoder).map_err(refusal)?);
        let mut image = DynamicImage::from(within(
            &image,
            (WORKING_PIXELS / width as f32 / height as f32).sqrt(),
        ));
        image.apply_orientation(orientation);
        Ok(Self(image.into_rgb8()))
    }

    /// The part within the `corners`, seen from straight on.
    pub fn straightened(&self, corners: Corners) -> Result<Self, Error> {
        if !corners.are_sound() {
            return Err(Error::Corners);
        }
        let sides = corners.sides(self.0.dimensions());
        let scale = (STRAIGHT_SIDE / sides[0].max(sides[1])).min(1.0);
        let [width, height] = sides.map(|side| ((side * scale) as u32).max(1));
        Ok(Self(corners.cut(&within(&self.0, 1.5 * scale), width, height)))
    }

    /// Its width, and the red, green and blue of each pixel, row by row.
    pub fn into_pixels(self) -> (u32, Vec<u8>) {
        (self.0.width(), self.0.into_raw())
    }
}

/// What is clear becomes grey, against which both black and white numbers show.
fn opaque(image: DynamicImage) -> RgbImage {
    if !image.color().has_alpha() {
        return image.into_rgb8();
    }
    let image = image.into_rgba8();
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|it| ((it * alpha + 128 * (255 - alpha)) / 255) as u8))
    })
}

/// The image at that `scale`, if that is smaller.
pub(crate) fn within(image: &RgbImage, scale: f32) -> RgbImage {
    let [width, height] =
        [image.width(), image.height()].map(|side| ((side as f32 * scale) as u32).max(1));
    if scale < 1.0 { thumbnail(image, width, height) } else { image.clone() }
}
