package bot

import (
	"slices"
	"strings"
	"unicode"
)

// Discord's limits on a message.
const (
	maxContent    = 2000
	maxEmbeds     = 10
	maxTitle      = 256
	maxEmbedText  = 4096
	maxFields     = 25
	maxFieldText  = 1024
	maxFooter     = 2048
	maxEmbedTotal = 6000
	maxFiles      = 10
	maxAlt        = 1024
	maxPings      = 100
)

const (
	overflowName = "full-text.txt"
	overflowNote = "-# Too long for one message: the whole text is attached."
	lostFileNote = "-# An attachment could not be sent."
)

// fit returns the reply within Discord's limits. If any text is too long, the
// message shows how it begins and ends and all of it is attached. Files over
// the limit are left out, and the message says so.
func (r Reply) fit(fileLimit int) Reply {
	var note string
	files := slices.Clip(r.Files)
	if length(r.Text) > maxContent || !embedsFit(r.Embeds) {
		files = append(files, File{Name: overflowName, Data: []byte(unmarkSuits(r.plainText()))})
		r.Embeds = abridgeEmbeds(r.Embeds)
		note = overflowNote
	}
	r.Files = nil
	for _, f := range files {
		if len(f.Data) <= fileLimit && fileLimit > 0 {
			r.Files = append(r.Files, f)
		} else {
			note = lostFileNote
		}
	}
	if note != "" {
		r.Text = strings.TrimSpace(abridge(r.Text, maxContent-length(note)-1) + "\n" + note)
	}
	return r
}

func embedsFit(embeds []Embed) bool {
	total := 0
	for _, e := range embeds {
		if length(e.Title) > maxTitle || length(e.Text) > maxEmbedText || length(e.Footer) > maxFooter || len(e.Fields) > maxFields ||
			slices.ContainsFunc(e.Fields, func(f Field) bool { return length(f.Name) > maxTitle || length(f.Text) > maxFieldText }) {
			return false
		}
		total += e.size()
	}
	return len(embeds) <= maxEmbeds && total <= maxEmbedTotal
}

func (e Embed) size() int {
	size := length(e.Title) + length(e.Text) + length(e.Footer)
	for _, f := range e.Fields {
		size += length(orBlank(f.Name)) + length(orBlank(f.Text))
	}
	return size
}

// abridgeEmbeds trims the longest texts until the embeds fit.
func abridgeEmbeds(embeds []Embed) []Embed {
	for limit := maxEmbedText; ; limit = limit * 3 / 4 {
		short := slices.Clone(embeds[:min(len(embeds), maxEmbeds)])
		for i := range short {
			e := &short[i]
			e.Title = shorten(e.Title, min(limit, maxTitle))
			e.Text = abridge(e.Text, limit)
			e.Footer = shorten(e.Footer, min(limit, maxFooter))
			e.Fields = slices.Clone(e.Fields[:min(len(e.Fields), maxFields)])
			for j, f := range e.Fields {
				e.Fields[j] = Field{shorten(f.Name, min(limit, maxTitle)), abridge(f.Text, min(limit, maxFieldText))}
			}
		}
		if embedsFit(short) {
			return short
		}
	}
}

func (r Reply) plainText() string {
	parts := []string{r.Text}
	for _, e := range r.Embeds {
		parts = append(parts, e.Title, e.Text)
		for _, f := range e.Fields {
			parts = append(parts, f.Name+"\n"+f.Text)
		}
		parts = append(parts, e.Footer)
	}
	return strings.Join(slices.DeleteFunc(parts, func(p string) bool { return p == "" }), "\n\n") + "\n"
}

// abridge drops the middle of markdown, since a result tends to come last.
// It keeps whole lines where it can, and code blocks closed.
func abridge(text string, limit int) string {
	const fence, gap = "```", "\n…\n"
	if length(text) <= limit {
		return text
	}
	half := (limit - length(gap) - 2*len(fence+"\n")) / 2
	if half < 1 {
		return shorten(text, limit)
	}
	runes := []rune(text)
	head, tail := string(runes[:half]), string(runes[len(runes)-half:])
	if i := strings.LastIndexByte(head, '\n'); i > 0 {
		head = head[:i]
	}
	if _, lines, _ := strings.Cut(tail, "\n"); strings.TrimSpace(lines) != "" {
		tail = lines
	}
	if strings.Count(head, fence)%2 == 1 {
		head += "\n" + fence
	}
	if strings.Count(tail, fence)%2 == 1 {
		tail = fence + "\n" + tail
	}
	return head + gap + tail
}

// shorten ends a label with an ellipsis, without parting a letter from its accents.
func shorten(text string, limit int) string {
	if length(text) <= limit {
		return text
	}
	runes := []rune(text)
	end := limit - 1
	for end > 0 && (unicode.IsMark(runes[end]) || runes[end] == '\u200d' || runes[end-1] == '\u200d') {
		end--
	}
	return string(runes[:end]) + "…"
}
