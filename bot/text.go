package bot

import (
	"regexp"
	"strings"
	"unicode"
)

// Clean makes a user's text one line and drops control characters and the
// invisible marks that change the direction of what follows. Use it where
// Discord shows no markdown: labels, footers, files and pictures.
func Clean(text string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == '\u200b', r == '\ufeff':
			return -1
		}
		return r
	}, text)), " ")
}

// inviteHost ends where an invite's path begins. Discord makes a link of one even with no scheme.
var inviteHost = regexp.MustCompile(`(?i)discord(\.gg|\.com|app\.com)$`)

// Escape cleans a user's text and makes it show as typed within markdown.
// It does not protect text inside a code block, where nothing can be escaped.
func Escape(text string) string {
	text = Clean(text)
	var b strings.Builder
	for i, r := range text {
		listMark := i == 0 && r == '-' || r == '.' && i > 0 && strings.Trim(text[:i], "0123456789") == ""
		link := r == ':' && strings.HasPrefix(text[i:], "://") || r == '/' && inviteHost.MatchString(text[max(0, i-len("discordapp.com")):i])
		if listMark || link || strings.ContainsRune("\\*_~`|<>[]#@", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// mentioned returns the id in "<@123>" or "<@!123>", and other text as it is.
func mentioned(text string) UserID {
	text = strings.TrimSpace(text)
	if id, ok := strings.CutPrefix(text, "<@"); ok && strings.HasSuffix(id, ">") {
		return UserID(strings.TrimPrefix(id[:len(id)-1], "!"))
	}
	return UserID(text)
}
