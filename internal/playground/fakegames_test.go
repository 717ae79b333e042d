package playground_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"strconv"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
)

// games are the diner's commands that are shaped like Saloon's games.
func (d *diner) games() []bot.Command {
	move := func(reply func(*bot.Request) bot.Reply) bot.Handler {
		return replying(func(r *bot.Request) bot.Reply {
			d.moves.Add(1)
			return reply(r)
		})
	}
	size := []bot.Option{{Name: "size", Description: "Such as 40x30", Required: true}}
	var many []bot.Option
	for i := range 25 {
		many = append(many, bot.Option{Name: fmt.Sprintf("option%02d", i), Description: "One of many"})
	}
	return []bot.Command{
		{Name: "wide", Description: "Take many options", Options: many, Handle: replying(func(*bot.Request) bot.Reply { return hand("") })},
		{Name: "deal", Description: "Deal five cards", Handle: replying(func(*bot.Request) bot.Reply { return hand("") }), Actions: map[string]bot.Handler{
			"hold":  move(func(r *bot.Request) bot.Reply { return hand(r.Arg(0)) }),
			"again": move(func(*bot.Request) bot.Reply { return hand("") }),
			"aside": move(func(*bot.Request) bot.Reply {
				reply := hand("")
				reply.Update, reply.Private = false, true
				return reply
			}),
			"draw": move(func(*bot.Request) bot.Reply {
				return bot.Reply{Text: "Drawn", Update: true, Buttons: [][]bot.Button{
					{{Label: "Spent", Action: bot.Do("hold"), Disabled: true}}, {{Label: "Deal again", Action: bot.Do("again")}},
				}}
			}),
		}},
		{Name: "match", Description: "Play with friends", Handle: replying(func(*bot.Request) bot.Reply { return match("nobody") }), Actions: map[string]bot.Handler{
			"chose": move(func(r *bot.Request) bot.Reply { return match(r.User.Name + r.Arg(0) + strings.Join(r.Selected, "")) }),
		}},
		{Name: "tower", Description: "Grow a game's message", Options: size, Handle: replying(func(r *bot.Request) bot.Reply { return tower(r.String("size")) }),
			Actions: map[string]bot.Handler{"taller": move(func(r *bot.Request) bot.Reply { return tower(r.Arg(0)) })}},
		{Name: "grid", Description: "Show 25 buttons", Handle: replying(func(*bot.Request) bot.Reply {
			rows := buttonRows(5)
			for i := range rows[0] {
				rows[0][i].Label = "✓ 10♠" // as wide as a held card gets
			}
			return bot.Reply{Text: "Pick one", Buttons: rows}
		})},
		{Name: "film", Description: "Show a GIF", Options: size, Handle: replying(func(r *bot.Request) bot.Reply {
			var width, height int
			_, _ = fmt.Sscanf(r.String("size"), "%dx%d", &width, &height) // the tests type it rightly
			return bot.Reply{Files: []bot.File{film(width, height)}}
		})},
		{Name: "table", Description: "Show text in an embed", Options: size, Handle: replying(func(r *bot.Request) bot.Reply {
			columns, _ := strconv.Atoi(r.String("size"))
			table := "```\n" + strings.Repeat("Four aces "+strings.Repeat(" ", columns-14)+"2000\n", 3) + "```"
			return bot.Reply{Text: table, Embeds: []bot.Embed{{Text: table}}}
		})},
	}
}

// hand has five cards, whose ids all change with each hold.
func hand(held string) bot.Reply {
	var cards []bot.Button
	for card := range strings.FieldsSeq("10♠ 10♦ J♥ Q♣ K♠") {
		button := bot.Button{Label: card, Action: bot.Do("hold", held+card)}
		if strings.Contains(held, card) {
			button.Style = bot.Success
		}
		cards = append(cards, button)
	}
	return bot.Reply{Text: "Holding " + held, Update: true, Buttons: [][]bot.Button{
		cards, {{Label: "Draw", Action: bot.Do("draw", held)}, {Label: "My hand", Action: bot.Do("aside")}},
	}}
}

// tower has this many lines, and grows by eight at each press or pick.
func tower(size string) bot.Reply {
	lines, _ := strconv.Atoi(size)
	taller := bot.Button{Label: "Taller", Action: bot.Do("taller", strconv.Itoa(lines+8))}
	menu := &bot.Select{Placeholder: "Turn to", Action: bot.Do("taller", strconv.Itoa(lines+8), "menu"), Choices: []bot.Choice{{Name: "Next page", Value: "next"}}}
	return bot.Reply{Text: strings.Repeat("floor\n", lines), Update: true, Select: menu, Buttons: [][]bot.Button{{taller}}}
}

// match changes only its text when someone moves.
func match(latest string) bot.Reply {
	menu := &bot.Select{Placeholder: "Pick a site", Action: bot.Do("chose")}
	for i := range 25 {
		menu.Choices = append(menu.Choices, bot.Choice{Name: fmt.Sprintf("Site %02d", i), Value: strconv.Itoa(i)})
	}
	return bot.Reply{
		Text:   fmt.Sprintf("## Round 2 of 3\nTime is up <t:%d:R>.\n-# Latest: %s", time.Now().Unix()+45, latest),
		Update: true, Select: menu, Buttons: buttonRows(1),
	}
}

func buttonRows(n int) [][]bot.Button {
	rows := make([][]bot.Button, n)
	for i := range 5 * n {
		label := fmt.Sprintf("%c%d", 'A'+i/5, 1+i%5)
		rows[i/5] = append(rows[i/5], bot.Button{Label: label, Action: bot.Do("chose", label)})
	}
	return rows
}

func film(width, height int) bot.File {
	frame := func(c color.Color) *image.Paletted {
		return image.NewPaletted(image.Rect(0, 0, width, height), color.Palette{c})
	}
	var data bytes.Buffer
	_ = gif.EncodeAll(&data, &gif.GIF{Image: []*image.Paletted{frame(color.White), frame(color.Black)}, Delay: []int{50, 50}}) // a buffer takes everything
	return bot.File{Name: "film.gif", Alt: "A film", Data: data.Bytes()}
}
