//! A game in the terminal: `cargo run --example terminal`.
//!
//! It has the shape of the web shell: keys go to `step`, time goes to `advance`, and then it draws.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("Score: {}", terminal::run()?);
    Ok(())
}

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
mod terminal {
    use std::error::Error;
    use std::io::{self, Write};
    use std::time::{Duration, Instant, SystemTime};

    use crossterm::event::{self, KeyCode, KeyModifiers};
    use crossterm::style::{Color, Print, Stylize};
    use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
    use crossterm::{cursor, execute, queue};
    use fourfall::{Action, Options, Status, Tetris};

    pub fn run() -> Result<u64, Box<dyn Error>> {
        let seed = SystemTime::UNIX_EPOCH.elapsed()?.subsec_nanos();
        let mut tetris = Tetris::new(Options { seed, ..Options::default() })?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        let played = play(&mut tetris);
        execute!(io::stdout(), cursor::Show, LeaveAlternateScreen)?;
        terminal::disable_raw_mode()?;
        played?;
        Ok(tetris.score())
    }

    fn play(tetris: &mut Tetris) -> io::Result<()> {
        let start = Instant::now();
        let mut played_ms = 0;
        while tetris.state().status == Status::Playing {
            draw(tetris, &mut io::stdout().lock())?;
            let wait = Duration::from_millis(tetris.ms_until_change().unwrap_or(1000));
            let key = if event::poll(wait)? { event::read()?.as_key_press_event() } else { None };
            let now_ms = start.elapsed().as_millis() as u64;
            tetris.advance(now_ms - played_ms);
            played_ms = now_ms;

            // A terminal reports no releases, so every key is a tap, and the system repeats it.
            let Some(key) = key else { continue };
            tetris.step(match key.code {
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => break,
                KeyCode::Char('q') | KeyCode::Esc => break,
                KeyCode::Left => Action::Left,
                KeyCode::Right => Action::Right,
                KeyCode::Down => Action::SoftDrop,
                KeyCode::Up | KeyCode::Char('x') => Action::RotateCw,
                KeyCode::Char('z') => Action::RotateCcw,
                KeyCode::Char('c') => Action::Hold,
                KeyCode::Char(' ') => Action::HardDrop,
                _ => continue,
            });
        }
        Ok(())
    }

    fn draw(tetris: &Tetris, out: &mut impl Write) -> io::Result<()> {
        let state = tetris.state();
        let landing = tetris.landing();
        let panel = [
            format!("Score  {}", tetris.score()),
            format!("Lines  {}", state.lines),
            format!("Level  {}", state.level),
            format!("Next   {}", state.queue),
            format!("Hold   {}", state.hold.map_or('-', |kind| kind.letter())),
            String::new(),
            "← → move · ↓ down · ↑ Z turn".into(),
            "Space drop · C hold · Q quit".into(),
        ];
        // A new piece shows in the row above the well.
        for (line, y) in (0..=state.height).rev().enumerate() {
            let row = state.board.iter().rev().nth(y as usize);
            queue!(out, cursor::MoveTo(0, line as u16), Print('│'))?;
            for x in 0..state.width {
                let piece = state.piece.as_ref().filter(|piece| piece.cells.contains(&(x, y)));
                let locked = row.and_then(|row| row.chars().nth(x as usize));
                let cell = match piece.map(|piece| piece.kind.letter()).or(locked) {
                    Some(letter @ 'A'..='Z') => "██".with(colour_of(letter)),
                    _ if landing.is_some_and(|cells| cells.contains(&(x, y))) => "░░".dark_grey(),
                    _ => " ·".dark_grey(),
                };
                queue!(out, Print(cell))?;
            }
            let words = panel.get(line).map_or("", String::as_str);
            queue!(out, Print("│  "), Print(words), Clear(ClearType::UntilNewLine))?;
        }
        queue!(out, Print(format!("\r\n└{}┘", "──".repeat(state.width as usize))))?;
        out.flush()
    }

    fn colour_of(letter: char) -> Color {
        match letter {
            'I' => Color::Cyan,
            'J' => Color::Blue,
            'L' => Color::DarkYellow,
            'O' => Color::Yellow,
            'S' => Color::Green,
            'T' => Color::Magenta,
            'Z' => Color::Red,
            _ => Color::Grey,
        }
    }
}
