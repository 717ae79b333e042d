package host

import (
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// seatsInText is the most characters of a list of seats that a message's own text has room for.
const seatsInText = 500

func lobbyView(t match.Table) bot.Reply {
	rules := t.Lobby.Rules
	if rules == nil {
		rules = t.Rules
	}
	reply := bot.Reply{Buttons: lobbyButtons(t)}
	seats := fmt.Sprintf("**Seats: %d of %d**", len(t.Players), t.Seats.Max)
	list := chat.Lines(t.Lobby.Seats...)
	switch {
	case len(list) > seatsInText:
		reply.Embeds = chat.Card("", list).Embeds
	case list != "":
		seats += "\n" + list
	case len(t.Players) > 0:
		seats += " · " + t.NamesOf(func(match.Player) bool { return true })
	}
	reply.Text = chat.Lines(lobbyHeading(t), chat.Lines(rules...), seats, tallyLine(t), "-# "+startText(t))
	return reply
}

func lobbyHeading(t match.Table) string {
	parts := []string{"**" + t.Heading() + "**"}
	if t.Variant != "" {
		parts = append(parts, t.Variant)
	}
	switch {
	case t.Ante > 0 && t.LeastBuyIn > 0:
		parts = append(parts, "Join stakes the buy-in of "+chat.Chips(t.Ante))
	case t.Ante > 0:
		parts = append(parts, "Join stakes the ante of "+chat.Chips(t.Ante), "pot "+chat.Chips(t.Pot()))
	case t.Stakes == match.Pot:
		parts = append(parts, "for points")
	}
	return strings.Join(parts, " · ")
}

func startText(t match.Table) string {
	when, host := chat.Relative(t.Deadline), chat.NameOf(t.Host)
	var text string
	switch {
	case t.StartsUnaided && t.WithRegulars:
		text = fmt.Sprintf("It starts %s, or when %s presses %s. The house's regulars will take empty seats.", when, host, t.Lobby.Start)
	case t.StartsUnaided:
		text = fmt.Sprintf("It starts %s, or when %s presses %s.", when, host, t.Lobby.Start)
	case t.HasRegulars && len(t.Players) == 1:
		text = fmt.Sprintf("It closes %s unless a friend joins. To face the house's regulars now, for points, %s presses %s.", when, host, t.Lobby.Start)
	case len(t.Players) == 0:
		text = fmt.Sprintf("Press **Join** to take a seat. It closes %s unless enough players join.", when)
	default:
		text = fmt.Sprintf("It closes %s unless enough players join.", when)
	}
	if awaited := slices.Concat(t.Expected, t.Called); len(awaited) > 0 && len(t.Players) > 0 {
		return fmt.Sprintf("Waiting for %s. %s", match.Names(awaited), text)
	}
	return text
}

// lobbyButtons keep those that stake chips in the first places, where no other ever is, so that a second tap cannot land on one.
func lobbyButtons(t match.Table) [][]bot.Button {
	join := t.Lobby.Join
	if join == nil {
		join = []bot.Button{t.JoinButton()}
	}
	if len(t.Expected) > 0 {
		join = []bot.Button{t.RoundButton("Same again", rejoinAction, bot.Success), join[len(join)-1]}
	}
	join = append(join, t.RoundButton("Leave", leaveAction, bot.Plain))
	if t.HasRegulars && !t.ForChips() && len(t.Players) > 1 && len(t.Players) < t.Seats.Max {
		join = append(join, regularsButton(t))
	}
	return [][]bot.Button{join, {t.RoundButton(t.Lobby.Start, startAction, bot.Primary), t.RoundButton("Wait", waitAction, bot.Plain), t.RulesButton()}}
}

func regularsButton(t match.Table) bot.Button {
	if t.WithRegulars {
		return bot.Button{Label: "No regulars", Action: bot.Do(regularsAction, chat.Arg(t.Round), "false")}
	}
	return bot.Button{Label: "Add regulars", Action: bot.Do(regularsAction, chat.Arg(t.Round), "true")}
}

// calledOffView is for a lobby that did not start, or for a game whose books were restored in mid-play.
func calledOffView(t match.Table, started bool) bot.Reply {
	heading := "**" + t.Heading() + " is called off:** "
	switch {
	case t.SeasonEnded:
		return bot.Reply{Text: chat.Lines(fmt.Sprintf("%sseason %d has ended. Every stake has been returned.", heading, t.Season),
			tallyLine(t), fmt.Sprintf("-# `%s` opens one in the new season.", t.Command))}
	case started || len(t.Players) >= max(t.Seats.Min, 2):
		return bot.Reply{Text: chat.Lines(heading+"the books were restored from a backup. Every stake has been returned.",
			fmt.Sprintf("-# `%s` begins another.", t.Command))}
	}
	why := "too few sat down."
	if t.ForChips() {
		why += " Every stake has been returned."
	}
	reply := bot.Reply{Text: chat.Lines(heading+why, tallyLine(t))}
	if t.Ante > 0 || len(t.Tally) > 0 { // a table that never rolled has no bets to repeat
		reply.Text = chat.Lines(reply.Text, t.RematchNote())
	}
	if t.MayRepeat {
		reply.Buttons = [][]bot.Button{{t.RematchButton()}}
	}
	return reply
}
