//! Numbers of one or two digits.

use super::blobs::Frame;
use super::glyphs::Glyph;

/// The cost of a tile on a cell that gives it no support at all. Costs are negative logarithms of probabilities.
pub(super) const NO_SUPPORT: f32 = 8.0;

#[derive(Clone, Copy)]
pub(super) struct Label {
    tens: Option<Glyph>,
    units: Glyph,
    /// Of the glyphs that are clear, if one is.
    pub(super) frame: Frame,
    /// The number that it would be taken for alone.
    pub(super) likeliest: usize,
}

impl Label {
    fn new(tens: Option<Glyph>, units: Glyph) -> Self {
        let clear = tens.into_iter().chain([units]).filter(Glyph::is_clear);
        let digit =
            |it: Glyph| (0..10).max_by(|&one, &other| it.odds[one].total_cmp(&it.odds[other]));
        let digits = tens.into_iter().chain([units]).filter(Glyph::is_clear).filter_map(digit);
        Self {
            tens,
            units,
            likeliest: digits.fold(0, |number, digit| 10 * number + digit),
            frame: clear.map(|it| it.frame).reduce(Frame::around).unwrap_or(units.frame),
        }
    }

    pub(super) fn belief(&self) -> f32 {
        self.units.belief().max(self.tens.map_or(0.0, |tens| tens.belief()))
    }

    /// The cost of its saying `number`. A blank shows 0, or nothing that is a digit.
    pub(super) fn cost(&self, number: usize) -> f32 {
        let shows = |glyph: Option<Glyph>, digit: Option<usize>| match (glyph, digit) {
            (Some(glyph), Some(digit)) => glyph.odds[digit],
            (Some(glyph), None) => 1.0 - glyph.belief(),
            (None, digit) => f32::from(digit.is_none()),
        };
        let both = |tens, units| shows(self.tens, tens) * shows(Some(self.units), units);
        let padded = both(Some(number / 10 % 10), Some(number % 10));
        let alone =
            if number < 10 { both(None, Some(number)) + both(Some(number), None) } else { 0.0 };
        let none = if number == 0 { both(None, None) } else { 0.0 };
        (-(padded + alone + none).ln()).min(NO_SUPPORT)
    }
}

/// Pairs glyphs that stand side by side with their middles within `reach`, the clearest and closest first.
pub(super) fn labels(glyphs: &[Glyph], reach: f32) -> Vec<Label> {
    let mut pairs = Vec::new();
    for (left, one) in glyphs.iter().enumerate() {
        for (right, other) in glyphs.iter().enumerate() {
            let ([x, y], [next_x, next_y]) = (one.frame.middle(), other.frame.middle());
            let is_beside =
                x < next_x && next_x - x <= reach && (next_y - y).abs() < 0.3 * one.frame.height();
            if is_beside && one.is_dark == other.is_dark && (one.is_clear() || other.is_clear()) {
                pairs.push((
                    !(one.is_clear() && other.is_clear()),
                    (next_x - x) as u32,
                    left,
                    right,
                ));
            }
        }
    }
    pairs.sort_unstable();
    let (mut free, mut labels) = (Vec::from_iter(glyphs.iter().copied().map(Some)), Vec::new());
    for (.., left, right) in pairs {
        if let (Some(tens), Some(units)) = (free[left], free[right]) {
            labels.push(Label::new(Some(tens), units));
            (free[left], free[right]) = (None, None);
        }
    }
    labels.extend(free.into_iter().flatten().map(|glyph| Label::new(None, glyph)));
    labels
}
