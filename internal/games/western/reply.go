package western

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
)

// billReply shows every outline of a bill, or one of its screenplays with
// buttons to turn to the others.
func (s slash) billReply(b bill, page int) (bot.Reply, error) {
	films, err := b.films()
	if err != nil {
		return bot.Reply{}, err
	}
	var reply bot.Reply
	if b.style == western.Outline {
		for _, film := range films {
			reply.Embeds = append(reply.Embeds, outlineEmbed(film))
		}
	} else {
		reply = s.screenplayReply(films[page])
	}
	if b.style == western.Screenplay && len(films) > 1 {
		var pages []bot.Button
		var titles []string
		for i, film := range films {
			pages = append(pages, bot.Button{Label: "Film " + chat.Arg(i+1), Disabled: i == page, Action: b.action("film", i)})
			titles = append(titles, fmt.Sprintf("%d. %s", i+1, bot.Escape(film.Title)))
		}
		titles[page] += " (now showing)"
		reply.Text = chat.Lines(titles...)
		reply.Buttons = append(reply.Buttons, pages)
		reply.Files = append(reply.Files, scriptFile(films))
	}
	reply.Buttons = append(reply.Buttons, []bot.Button{
		{Label: "Another", Style: bot.Primary, Action: b.action("western", 0)},
		{Label: "Script", Action: b.action("script", 0)},
	})
	return reply, nil
}

func outlineEmbed(film *western.Film) bot.Embed {
	var all []string
	for _, e := range film.Events {
		all = append(all, bot.Escape(e.Text))
	}
	return bot.Embed{Title: bot.Escape(film.Title), Text: chat.Lines(all...), Footer: seedFooter(film), Colour: chat.HouseColour}
}

// screenplayReply is the poster, then the scenes, then the credits.
func (s slash) screenplayReply(film *western.Film) bot.Reply {
	const reelLength = 4000 // scenes go on in a new embed before one is full
	reply := chat.Card(bot.Escape(film.Title), "*"+bot.Escape(film.Tagline)+"*")
	var reel string
	scenes := film.Scenes()
	for i, scene := range scenes {
		text := sceneText(scene, i == len(scenes)-1)
		if reel != "" && utf8.RuneCountInString(reel+text) > reelLength {
			reply.Embeds, reel = append(reply.Embeds, bot.Embed{Text: reel, Colour: chat.HouseColour}), ""
		}
		reel = chat.Paragraphs(reel, text)
	}
	var credits []string
	for _, c := range film.Cast {
		if c.Fate != "" {
			credits = append(credits, strings.TrimSuffix("**"+bot.Escape(c.Name)+"**, "+c.Billing, ", ")+": "+bot.Escape(c.Fate))
		}
	}
	reply.Embeds = append(reply.Embeds,
		bot.Embed{Text: reel, Colour: chat.HouseColour},
		bot.Embed{Title: "Credits", Text: chat.Lines(credits...), Footer: seedFooter(film), Colour: chat.HouseColour})
	alt := fmt.Sprintf("Poster for %s: %s", film.Title, posterScene(film))
	return s.IllustrateLarge(reply, "poster.png", alt, func() ([]byte, error) { return drawPoster(film) })
}

func sceneText(scene western.Scene, last bool) string {
	all := make([]string, len(scene))
	for i, l := range scene {
		text := bot.Escape(l.Text)
		switch {
		case l.Kind == western.Heading: // places are never a user's text
			all[i] = "`" + l.Text + "`"
		case l.Kind == western.Cut && last:
			all[i] = "**" + text + "**"
		case l.Kind == western.Cut:
			all[i] = "-# " + text
		case l.Kind == western.Narration:
			all[i] = "*" + text + "*"
		case l.Aside != "":
			all[i] = fmt.Sprintf("**%s** (%s): %s", bot.Escape(l.Speaker), bot.Escape(l.Aside), text)
		default:
			all[i] = fmt.Sprintf("**%s**: %s", bot.Escape(l.Speaker), text)
		}
	}
	return chat.Lines(all...)
}

func seedFooter(film *western.Film) string { return fmt.Sprintf("Seed %d", film.Seed) }

func scriptFile(films []*western.Film) bot.File {
	scripts := make([]string, len(films))
	for i, film := range films {
		scripts[i] = film.Script()
	}
	return bot.File{Name: "western.txt", Data: []byte(strings.Join(scripts, "\n\n"))}
}
