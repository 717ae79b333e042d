package saloon

import (
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
)

// hostLines gives the privacy policy and the contact, if the host has set them.
func hostLines(opts Options) string {
	return chat.Lines(hostLine("Privacy", opts.PrivacyURL), hostLine("Contact", opts.Contact))
}

// hostLine shows a setting as it was typed. Its web addresses are links, without previews.
func hostLine(heading, setting string) string {
	words := strings.Fields(setting)
	if len(words) == 0 {
		return ""
	}
	for i, word := range words {
		words[i] = bot.Escape(word)
		if strings.HasPrefix(word, "https://") || strings.HasPrefix(word, "http://") {
			words[i] = "<" + word + ">"
		}
	}
	return "-# " + heading + ": " + strings.Join(words, " ")
}
