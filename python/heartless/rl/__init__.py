"""Every game as a PettingZoo or a Gymnasium environment. They need the extra `rl`."""

from heartless._compat import publish
from heartless._extras import install_command

try:
    from heartless.rl._turns import Environment, env
    from heartless.rl._vector import VectorEnvironment, vector_env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"heartless.rl needs {error.name}. Install it with: {install_command('rl')}",
        name=error.name,
    ) from error

__all__ = ["Environment", "VectorEnvironment", "env", "vector_env"]

_Environment = Environment  # Its name in released pickles.

publish(__name__, Environment, VectorEnvironment, env, vector_env)
