# Source this for what the checks under Wine have in common. $program is the folder of the Windows program.

expect() { [ "$1" = "$2" ] || { echo "Expected '$1' but got '$2'" >&2; return 1; }; }
has() { [[ $2 == *"$1"* ]] || { echo "Expected '$1' in '$2'" >&2; return 1; }; }
lacks() { [[ $2 != *"$1"* ]] || { echo "Did not expect '$1' in '$2'" >&2; return 1; }; }
# Wine wants pipes. Standard error is in the result, so that an expected number also means no warning.
run() { timeout 300 wine "$@" </dev/null 2>&1 | tr -d '\r'; }
counterfoil() { run "$program/bin/counterfoil.exe" "$@"; }
refuses() {
    local output
    output=$(counterfoil "${@:2}") && { echo "Expected a refusal but got '$output'" >&2; return 1; }
    has "$1" "$output"
}
