# Source this to run Windows programs on Debian, in a prefix and on a display of their own.
#   start_wine FOLDER   makes a fresh prefix in that folder
#   restart_wine        ends its programs, as a restart of Windows would
#   stop_wine           ends all that runs in it; call it from a trap
#   windows_path PATH   prints a path as Windows programs see it

start_wine() {
    export WINEPREFIX=$1/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
    # Wine hands its environment to the programs that it runs.
    unset JAVA_HOME COUNTERFOIL_HOME COUNTERFOIL_DB
    mkdir -p "$WINEPREFIX"
    mkfifo "$1/display"
    Xvfb -displayfd 3 -nolisten tcp -screen 0 1366x768x24 3>"$1/display" >/dev/null 2>&1 &
    wine_display=$!
    local number
    read -r -t 60 number <"$1/display"
    export DISPLAY=:$number
    boot_wine
    timeout 300 wine winecfg -v win10 </dev/null >/dev/null 2>&1
    # Without these the window is set in Symbol.
    cp /usr/share/wine/fonts/tahoma*.ttf "$WINEPREFIX/drive_c/windows/Fonts/"
}

boot_wine() {
    # Kept running, or each program would wait for Wine to start and to stop.
    wineserver -p </dev/null >/dev/null 2>&1
    timeout 300 wineboot -i </dev/null >/dev/null 2>&1
}

restart_wine() {
    wineserver -k
    timeout 60 wineserver -w
    boot_wine
}

stop_wine() {
    [ -n "${wine_display:-}" ] || return 0
    wineserver -k || true
    timeout 60 wineserver -w || true
    kill "$wine_display" 2>/dev/null || true
    wait "$wine_display" || true
    wine_display=
}

windows_path() {
    local path
    path=$(realpath -m "$1")
    echo "Z:${path//\//\\}"
}
