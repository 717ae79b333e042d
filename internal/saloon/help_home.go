package saloon

import (
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
)

// A suggestion is a button on the first page of /help, and the command that it runs.
type suggestion struct{ label, command string }

func (s suggestion) button(style bot.ButtonStyle) bot.Button {
	return bot.Button{Label: s.label, Style: style, Action: bot.Do(chat.StartAction, s.command)}
}

// The first page must fit one screen of a phone, so it has only these. Every game is on a later page.
var (
	withFriendsNow = []suggestion{
		{"Game night", "/night"}, {"Plan a night", "/night at: zone:"}, {"Five-card draw", "/poker table"},
		{"Writers' room", "/western style:writers"}, {"Standoff", "/sevens standoff"}, {"Island rush", "/island rush"},
	}
	onceADay = []suggestion{{"Today's hands", "/poker today"}, {"Plant a seed", "/island plant"}, {"Daily chips", "/daily"}}
	// alone follows the bets that the player may make.
	alone = []suggestion{{"Write a western", "/western"}}
)

func (g guide) homePage() bot.Reply {
	friends, friendsCommands := g.suggest(withFriendsNow, bot.Success)
	today, todayCommands := g.suggest(onceADay, bot.Primary)
	free, _ := g.suggest(alone, bot.Plain)
	opening := "**With friends:** one of you starts a game, and the rest press **Join**."
	if g.alone {
		opening = "**With friends** in a server, or here against the house's regulars."
	}
	reply := bot.Reply{Text: chat.Lines(opening, friendsCommands,
		"**Today:** a minute each, once a day.", todayCommands,
		"**Alone:** any time. Chips are play money, and your first are on the house.",
		"-# The menu has every game and command.", g.host)}
	return withRows(withRows(withRows(reply, friends, 2), today, 1), append(g.kit.BetButtons(g.position), free...), 1)
}

// suggest returns the buttons of the suggestions that can be played here, and their commands in small print.
func (g guide) suggest(suggestions []suggestion, style bot.ButtonStyle) (buttons []bot.Button, commands string) {
	var typed []string
	for _, s := range suggestions {
		c, given, ok := g.find(s.command)
		if !ok || !g.mayRun(c, s.command) {
			continue
		}
		asks := len(missing(c, given)) > 0
		if asks && !g.inGuild { // a plan needs a server
			continue
		}
		buttons = append(buttons, s.button(style))
		if !asks {
			typed = append(typed, s.command)
		}
	}
	if len(typed) > 0 {
		commands = "-# " + strings.Join(typed, ", ")
	}
	return buttons, commands
}
