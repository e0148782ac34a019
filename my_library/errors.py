"""The errors that a user can mend. The command prints them as one line, without a traceback."""


class UserError(Exception):
    """Something that was asked for can't be done, and the message says why."""


class InputError(UserError, ValueError):
    """A text, query or file is malformed."""


class SettingError(UserError):
    """A setting was given to something that it doesn't apply to."""


class FlagError(SettingError):
    """A model doesn't take a setting that the command line has a flag for."""

    def __init__(self, setting: str) -> None:
        super().__init__(f"--{setting.replace('_', '-')} doesn't apply to this model")
        self.setting = setting
