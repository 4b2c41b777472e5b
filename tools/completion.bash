# Bash completion for mousehole. Its words come from the program's own help.
# shellcheck shell=bash

_mousehole_help_words() {
    "$1" --help | awk -v heading="^$2" -v column="$3" \
        '/^[A-Z]/ { wanted = $0 ~ heading } wanted && /^  / && $column ~ /^[-a-z]/ { print $column }'
}

_mousehole() {
    local program=$1 word=$2 previous=$3 choices=

    case $previous in
    --display) choices="auto drm fbdev x11 headless" ;;
    --set) choices=$("$program" check-config 2>/dev/null | cut -d ' ' -f 1) ;;
    ctl) choices=$(_mousehole_help_words "$program" Commands 1) ;;
    "$program") choices=$(_mousehole_help_words "$program" Usage 2) ;;
    esac
    [[ $word != -* ]] || choices=$(_mousehole_help_words "$program" Options 1)
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _mousehole mousehole
