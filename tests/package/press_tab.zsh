# Usage: zsh press_tab.zsh bash|zsh SHARE LINE
# Types LINE into an interactive shell, has it insert every completion, and prints those.

shell=$1 share=$2 line=$3
zmodload zsh/zpty

case $shell in
bash)
    setup=". ${(q)share}/bash-completion/completions/${line%% *}"
    setup+="; bind '\"\\C-t\": insert-completions'"
    zpty typist TERM=dumb bash --norc --noprofile -i
    ;;
zsh)
    setup="fpath=(${(q)share}/zsh/site-functions \$fpath); autoload compinit; compinit -u"
    setup+="; zle -C all complete-word _generic; bindkey -e; bindkey '^T' all"
    setup+="; zstyle ':completion:all:*' completer _all_matches _complete"
    setup+="; zstyle ':completion:all:*' insert true"
    zpty typist TERM=vt100 zsh -f -i
    ;;
esac

zpty -w typist "$setup; PS1=ready\$((6 * 7))"
zpty -r typist ignored '*ready42*'
# Ctrl-A goes back to turn the completed line into one that prints its words.
zpty -w typist "$line"$'\C-t\C-a'"printf '%s\\n' >words "
zpty -w typist 'echo done$((6 * 7))'
zpty -r typist ignored '*done42*'
zpty -d typist

# Leave out the words that were typed in full.
typed=${#${line//[^ ]/}}
tail -n +$((typed + 1)) words | sed 's/=$//'
