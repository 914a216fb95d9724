"""A shell in a tmux of the test's own."""

import shlex

from programs import BIN, ProgramTest, wait_for


class TmuxTest(ProgramTest):
    def setUp(self) -> None:
        super().setUp()
        self.env |= {"SDL_AUDIODRIVER": "none"}
        # As words, so that tmux puts no login shell between itself and this one.
        self.tmux("new-session", "-d", "-x", 80, "-y", 24, "env", "HISTFILE=", "PS1=ready$ ", "TERM=tmux-256color", "bash", "--norc")
        self.addCleanup(self.tmux, "kill-server")
        self.wait_for_text("ready$")

    def tmux(self, *words: object) -> str:
        return self.output("tmux", "-u", "-S", self.folder / "tmux", "-f", "/dev/null", *words)

    def keys(self, *keys: str) -> None:
        self.tmux("send-keys", *keys)

    def launch(self, *arguments: object, variables: str = "") -> None:
        self.keys(f"clear; {variables} {shlex.join(map(str, [BIN / 'hopline', *arguments]))}", "Enter")

    def screen(self, *flags: str) -> str:
        return self.tmux("capture-pane", "-p", *flags)

    def wait_for_text(self, text: str) -> str:
        try:
            return wait_for(f"{text!r} on the screen", lambda: (screen := self.screen()) and (screen if text in screen else None))
        except AssertionError as error:
            raise AssertionError(f"{error}, which shows:\n{self.screen()}") from None

    def click(self, text: str) -> None:
        """Reports a click in whichever encoding the program has asked for."""
        row, line = next((row, line) for row, line in enumerate(self.screen().splitlines(), 1) if text in line)
        column = line.index(text) + 1
        if self.tmux("display", "-p", "#{mouse_sgr_flag}").strip() == "1":
            self.keys("-l", f"\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m")
        else:
            self.keys("-l", "".join(f"\x1b[M{button}{chr(32 + column)}{chr(32 + row)}" for button in " #"))

    def game_pid(self) -> int:
        return int(self.output("pgrep", "--parent", self.tmux("display", "-p", "#{pane_pid}").strip(), "hopline"))
