package western

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
)

// billReply shows every outline of a bill, or one of its screenplays with
// buttons to turn to the others.
func (s slash) billReply(ctx context.Context, r *bot.Request, b bill, page int) (bot.Reply, error) {
	films, err := b.write()
	if err != nil {
		return bot.Reply{}, err
	}
	lastRow := []bot.Button{{Label: "Script", Action: b.action("script", 0)}, b.anotherButton()}
	if b.style == western.Outline {
		reply := outlines(films)
		reply.Buttons = [][]bot.Button{lastRow}
		return reply, nil
	}
	film := films[page]
	reply := creditsReply(film, b.films[page], scriptEmbeds(film, 0, len(film.Events))...)
	if len(films) > 1 {
		var pages []bot.Button
		var titles []string
		for i, film := range films {
			pages = append(pages, bot.Button{Label: "Film " + chat.Arg(i+1), Disabled: i == page, Action: b.action("film", i)})
			titles = append(titles, fmt.Sprintf("%d. %s", i+1, bot.Escape(film.Title)))
		}
		titles[page] += " (now showing)"
		reply.Text = chat.Lines(reply.Text, chat.Lines(titles...))
		reply.Buttons = append(reply.Buttons, pages)
		reply.Files = append(reply.Files, scriptFile(films...))
	}
	reply.Buttons = append(reply.Buttons, lastRow)
	return s.IllustrateLarge(ctx, string(r.User.ID), reply, "poster.png", posterWords(film), b.usernames().poster(film)), nil
}

func (b bill) anotherButton() bot.Button {
	return bot.Button{Label: "Another", Style: bot.Success, Action: b.action("western", 0)}
}

var villainsEnds = map[string]string{
	"jailed": "goes to jail", "banished": "is run out of town", "fell": "goes into the canyon", "mishap": "meets with an accident", "shot": "is shot",
}

// outcome is a film in one line.
func outcome(film *western.Film) string {
	return fmt.Sprintf("**%s** · %s stands up to %s, who %s.", bot.Escape(film.Title),
		chat.NameOf(characterOf(film, western.Hero).Name), chat.NameOf(characterOf(film, western.Villain).Name), villainsEnds[film.Ending])
}

func outlines(films []*western.Film) (reply bot.Reply) {
	for _, film := range films {
		var all []string
		for _, e := range film.Events {
			all = append(all, bot.Escape(e.Text))
		}
		reply.Text = chat.Lines(reply.Text, outcome(film))
		reply.Embeds = append(reply.Embeds, bot.Embed{Title: bot.Escape(film.Title), Text: chat.Lines(all...), Footer: booking{}.footer(film), Colour: chat.HouseColour})
	}
	return reply
}

// creditsReply is the outcome, room for the poster, any embeds of the script, and the credits.
func creditsReply(film *western.Film, k booking, script ...bot.Embed) bot.Reply {
	var credits []string
	for _, c := range film.Credits() {
		credits = append(credits, "**"+chat.NameOf(c.Name)+"**"+bot.Escape(c.Credit()))
	}
	embeds := append([]bot.Embed{{Title: bot.Escape(film.Title), Text: "*" + bot.Escape(film.Tagline) + "*", Colour: chat.HouseColour}}, script...)
	if len(credits) > 0 {
		embeds = append(embeds, bot.Embed{Title: "Credits", Text: chat.Lines(bot.Escape(film.Recalled), chat.Lines(credits...)), Colour: chat.HouseColour})
	}
	embeds[len(embeds)-1].Footer = k.footer(film)
	return bot.Reply{Text: outcome(film), Embeds: embeds}
}

// footer gives the seed only if it would repeat the film.
func (k booking) footer(film *western.Film) string {
	switch {
	case film.Repeatable():
		return fmt.Sprintf("Seed %d", film.Seed)
	case k.Number > 0:
		return fmt.Sprintf("Film %d in %s", k.Number, k.Story.Regulars["town"])
	}
	return ""
}

// scriptEmbeds set some of a film's events in embeds, with a gap after each scene, and go on in a new one before one is full.
func scriptEmbeds(film *western.Film, from, to int) (embeds []bot.Embed) {
	const embedLength = 4000
	lines := film.Lines(from, to)
	if film.Style == western.Classic {
		lines = inParagraphs(lines)
	}
	for len(lines) > 0 {
		end := 1 + slices.IndexFunc(lines, func(l western.Line) bool { return l.Kind == western.Cut })
		end = cmp.Or(end, len(lines))
		text, last := scriptText(lines[:end]), len(embeds)-1
		if last < 0 || utf8.RuneCountInString(embeds[last].Text+text) > embedLength {
			embeds = append(embeds, bot.Embed{Text: text, Colour: chat.HouseColour})
		} else {
			embeds[last].Text = chat.Paragraphs(embeds[last].Text, text)
		}
		lines = lines[end:]
	}
	return embeds
}

// inParagraphs joins each run of narration, which in a classic film is many short sentences.
func inParagraphs(lines []western.Line) (joined []western.Line) {
	for i, l := range lines {
		if i > 0 && l.Kind == western.Narration && lines[i-1].Kind == western.Narration {
			joined[len(joined)-1].Text += " " + l.Text
		} else {
			joined = append(joined, l)
		}
	}
	return joined
}

// scriptText sets lines in markdown.
func scriptText(lines []western.Line) string {
	all := make([]string, len(lines))
	for i, l := range lines {
		text := bot.Escape(l.Text)
		switch {
		case l.Kind == western.Heading: // places are never a user's text
			all[i] = "`" + l.Text + "`"
		case l.Kind == western.Cut && l.Text == "The End.":
			all[i] = "**" + text + "**"
		case l.Kind == western.Cut:
			all[i] = "-# " + text
		case l.Kind == western.Narration:
			all[i] = "*" + text + "*"
		case l.Aside != "":
			all[i] = fmt.Sprintf("**%s** (%s): %s", chat.NameOf(l.Speaker), bot.Escape(l.Aside), text)
		default:
			all[i] = fmt.Sprintf("**%s**: %s", chat.NameOf(l.Speaker), text)
		}
	}
	return chat.Lines(all...)
}

// characterOf returns whoever has one of the parts that are in every film.
func characterOf(film *western.Film, part western.Part) western.Character {
	return film.Cast[slices.IndexFunc(film.Cast, func(c western.Character) bool { return c.Part == part })]
}

func scriptFile(films ...*western.Film) bot.File {
	scripts := make([]string, len(films))
	for i, film := range films {
		scripts[i] = film.Script()
	}
	return bot.File{Name: "western.txt", Data: []byte(strings.Join(scripts, "\n\n"))}
}
