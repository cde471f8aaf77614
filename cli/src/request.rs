//! Fills in the request from the options.

use slide_engine::grid::{Layout, Pieces};
use slide_read::Decoded;
use slide_report::{Request, Wording, near_miss};

use crate::args::{Aim, Boards, Counting, GoalTest, Guidance, MoveStyle, Target};
use crate::exit::Failure;
use crate::picture::{Content, NEEDS_PIECES, content, text_of};
use crate::source::Source;
use crate::system::memory::Gauge;

/// Some options that commands share.
pub(crate) trait Group {
    fn fill(&self, request: &mut Request) -> Result<(), Failure>;
}

pub(crate) fn request(groups: &[&dyn Group]) -> Result<Request, Failure> {
    let mut request = Request::new(Wording::Flags);
    groups.iter().try_for_each(|group| group.fill(&mut request)).map(|()| request)
}

impl Group for Target {
    fn fill(&self, request: &mut Request) -> Result<(), Failure> {
        self.fill_for_boards(request).and_then(|()| self.refuse_whole())
    }
}

impl Target {
    /// For work that reads no board, to which a finished picture is no goal.
    pub(crate) fn refuse_whole(&self) -> Result<(), Failure> {
        self.whole.get().map_or(Ok(()), |_| Err(Failure::usage(NEEDS_PIECES)))
    }

    fn fill_for_boards(&self, request: &mut Request) -> Result<(), Failure> {
        (request.framing.size, request.framing.pieces) = (self.size, self.puzzle);
        let Some(text) =
            self.goal.as_ref().filter(|it| !request.ask_for_layout(it.as_encoded_bytes()))
        else {
            return Ok(());
        };
        let source = Source::of(text);
        let bytes = match content(&source) {
            Ok(Content::Picture(picture)) => match text_of(&picture, &source.name(), request, None)
            {
                Ok(text) => Ok(text),
                Err(_) => {
                    self.whole.get_or_init(|| picture.into());
                    return Ok(());
                }
            },
            Ok(Content::Text(text)) => Ok(text),
            Err(cause) => Err(cause),
        };
        let asked = bytes.and_then(|bytes| {
            request
                .ask_for_text(Decoded::new(Gauge::default().on(bytes)), None)
                .map_err(|bad| bad.in_full)
        });
        asked.map_err(|cause| {
            if request.pieces() != Pieces::Tiles {
                return Failure::usage(format_args!(
                    "--goal takes a layout, with ? for anything\n{cause}"
                ));
            }
            let meant = near_miss(&text.to_string_lossy(), Layout::ALL.iter().map(|it| it.name()));
            let guess = meant.map(|name| format!("; did you mean {name}?")).unwrap_or_default();
            Failure::usage(format_args!(
                "--goal takes blank-last, blank-first, snail or a board{guess}\n{cause}"
            ))
        })
    }
}

impl Group for Boards {
    fn fill(&self, request: &mut Request) -> Result<(), Failure> {
        let (framing, either) =
            (&mut request.framing, |yes: bool, no: bool| (yes || no).then_some(yes));
        (framing.pairs, framing.column) = (self.pairs, self.column.clone());
        framing.header = either(self.header, self.no_header);
        framing.index = either(self.index, self.no_index);
        self.target.fill_for_boards(request)
    }
}

impl Group for Counting {
    fn fill(&self, request: &mut Request) -> Result<(), Failure> {
        request.metric = self.metric;
        Ok(())
    }
}

impl Group for MoveStyle {
    fn fill(&self, request: &mut Request) -> Result<(), Failure> {
        request.notation = self.notation;
        Ok(())
    }
}

impl Group for Aim {
    fn fill(&self, request: &mut Request) -> Result<(), Failure> {
        (request.options.effort, request.options.optimal) = (self.effort, self.optimal);
        Ok(())
    }
}

impl Group for Guidance {
    fn fill(&self, request: &mut Request) -> Result<(), Failure> {
        (request.heuristic, request.weight) = (self.heuristic, self.weight);
        request.tests_late = self.goal_test.map(|when| when == GoalTest::Late);
        request.move_order = self.move_order;
        Ok(())
    }
}
