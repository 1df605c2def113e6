# Sourced by run and test: makes .venv where there is none, and activates it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
[ -d "$root/.venv" ] || "${PYTHON:-python3}" -m venv "$root/.venv"
source "$root/.venv/bin/activate"

# install_once NAME [EXTRAS]: installs the project again only when pyproject.toml has changed.
install_once() {
    local installed="$root/.venv/$1.toml"
    if ! cmp -s "$root/pyproject.toml" "$installed"; then
        echo "Installing into $root/.venv" >&2
        python -m pip install -q uv
        uv pip install -q --compile-bytecode -e "$root${2:-}"
        cp "$root/pyproject.toml" "$installed"
    fi
}
