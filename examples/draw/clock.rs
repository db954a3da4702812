//! When each thing shows. All panels share one clock, which counts expansions.
//!
//! The SVG's own attributes give the finished picture, and only a style sheet moves it. So a still
//! renderer, and a reader who has asked for reduced motion, see the end.

use crate::scene::Scene;

/// A large board gets fewer frames, each of many expansions, to keep its file small.
const LARGE_BOARD: usize = 2500;
const MOST_FRAMES: usize = 160;
const LARGE_BOARD_FRAMES: usize = 80;
const PLAY_SECONDS: f64 = 10.0;
const SLOWEST_FRAME_SECONDS: f64 = 0.5;
const PAUSE_SECONDS: f64 = 3.0;

pub struct Clock {
    frames: usize,
    /// Of the longest search.
    expansions: usize,
}

impl Clock {
    /// Everything happens in frame 0.
    pub const STILL: Clock = Clock { frames: 0, expansions: 1 };

    pub fn playing(scene: &Scene) -> Clock {
        let counts = scene.panels.iter().map(|panel| panel.trace.expansions.len());
        let expansions = counts.fold(1, usize::max);
        let most =
            if scene.rows * scene.cols > LARGE_BOARD { LARGE_BOARD_FRAMES } else { MOST_FRAMES };
        Clock { frames: expansions.min(most), expansions }
    }

    pub fn is_playing(&self) -> bool {
        self.frames > 0
    }

    /// The first frame in which `count` expansions have been made.
    pub fn frame(&self, count: usize) -> usize {
        (count * self.frames).div_ceil(self.expansions)
    }

    /// How many expansions have been made in a frame of a clock that is playing.
    pub fn count(&self, frame: usize) -> usize {
        frame * self.expansions / self.frames
    }

    /// `content`, shown from `frame` on.
    pub fn from(&self, frame: usize, content: &str) -> String {
        match frame == 0 || content.is_empty() {
            true => content.to_string(),
            false => format!("<g class=\"f{frame}\">{content}</g>\n"),
        }
    }

    /// `content`, shown from frame `from` and hidden again in frame `until`.
    pub fn between(&self, from: usize, until: usize, content: &str) -> String {
        match from >= until || content.is_empty() {
            true => String::new(),
            false => self.from(from, &format!("<g class=\"u{until}\" opacity=\"0\">{content}</g>")),
        }
    }

    /// `content`, shown for a moment from `frame` on.
    pub fn flash(&self, frame: usize, content: &str) -> String {
        self.between(frame, (frame + self.frames.div_ceil(30)).min(self.pause()), content)
    }

    /// The frame in which the finished picture rests before the next play.
    pub fn pause(&self) -> usize {
        self.frames + usize::from(self.is_playing())
    }

    pub fn style(&self) -> String {
        if !self.is_playing() {
            return String::new();
        }
        let tick = (PLAY_SECONDS / self.frames as f64).min(SLOWEST_FRAME_SECONDS);
        let seconds = tick * self.pause() as f64 + PAUSE_SECONDS;
        let rules = |frame: usize| {
            let percent = 100.0 * tick * frame as f64 / seconds;
            let rule = |(kind, before, after)| {
                format!(
                    ".{kind}{frame}{{animation:{kind}{frame} {seconds:.2}s step-end infinite}}\
                     @keyframes {kind}{frame}{{0%{{opacity:{before}}}{percent:.2}%,100%{{opacity:{after}}}}}\n"
                )
            };
            [('f', 0, 1), ('u', 1, 0)].map(rule).concat()
        };
        let rules: String = (1..=self.pause()).map(rules).collect();
        format!("<style>@media (prefers-reduced-motion: no-preference) {{\n{rules}}}</style>\n")
    }
}
