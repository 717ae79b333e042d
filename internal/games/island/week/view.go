package week

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/daily"
)

// The actions of the week's buttons.
const (
	openAction      = "island-plant"
	rulesAction     = "island-rules"
	standingsAction = "island-standings"
	// pickAction has the chart, the number of dawns and the planting that its menu was drawn for.
	pickAction = "island-pick"
	// shareAction shows today's island to the channel. The other two have a round that is over.
	shareAction       = "island-share"
	resultAction      = "island-result"
	shareResultAction = "island-share-result"
)

const (
	mapName, mapAlt   = "island.png", "A map of the island."
	filmName, filmAlt = "island.gif", "A time-lapse of the island's seven dawns."
)

// news is the three lines that everyone may see of a week in play.
func (s scene) news(dawn time.Time) bot.Reply {
	text := chat.Lines("**A new island has risen.** Plant a seed a day: most plants after seven dawns wins.", s.coming(dawn))
	if s.dawns() > 0 {
		text = chat.Lines(s.dawnLines(), s.coming(dawn))
	}
	return bot.Reply{Text: text, Buttons: [][]bot.Button{{{Label: "Plant", Style: bot.Primary, Action: bot.Do(openAction)}}}}
}

func (s scene) dawnLines() string {
	return chat.Lines(fmt.Sprintf("**Island, dawn %d of %d.** %s", s.dawns(), island.Days, s.gains()), s.losses())
}

// result is a week that is over.
func (s scene) result(round casino.RoundID) bot.Reply {
	reply := chat.Coloured(chat.Card("", s.standings()), chat.WinColour)
	reply.Text = chat.Lines("👑 **"+s.crown()+"**", "At the last dawn: "+s.gains()+" "+s.losses())
	reply.Buttons = [][]bot.Button{{
		{Label: "Proof", Action: bot.Do(match.ProofAction, chat.Arg(round))},
		{Label: "Plant the next", Style: bot.Success, Action: bot.Do(openAction)},
	}}
	return reply
}

// tableView is the week as a match's view, in words.
func tableView(st state, t match.Table) bot.Reply {
	s := scene{morning: morningOf(st.Week, st.Dawns()), growers: regulars(), own: nobody}
	for seat, p := range t.Players {
		s.growers[island.SpeciesOf(seat)] = grower{p.Name, p.Username}
	}
	if s.over() {
		return s.result(t.Round)
	}
	return s.news(t.House.NextDay(t.Deadline))
}

// garden is a player's private view without its card and picture, which stay as they are all day.
func (s scene) garden(today daily.Today) bot.Reply {
	p, _ := readPlanting(today.Move)
	standing := "Join with one pick: most plants after seven dawns wins."
	switch {
	case s.has(s.own):
		standing = fmt.Sprintf("Your %s is %s.", plantName(s.own), s.place(s.own))
	case today.Seat >= 0:
		standing = fmt.Sprintf("Your species is %s, and it sprouts at dawn.", plantName(s.own))
	}
	reply := bot.Reply{Private: true, Text: chat.Lines(
		fmt.Sprintf("**Island, day %d of %d.** %s", s.dawns()+1, island.Days, standing),
		s.coming(today.Dawn)+" "+eventWords[s.forecast().Event].effect,
		seedsLine(p, s.week.Seeds(today.Seat), s.dawns() == island.Days-1),
	)}
	if today.Seats == 1 && today.Seat == 0 {
		reply.Text = chat.Lines(reply.Text, "-# Until a friend joins, three regulars plant against you.")
	}
	reply.Select = &bot.Select{
		Placeholder: menuPrompt(p), Choices: s.choices(p),
		Action: bot.Do(pickAction, fmt.Sprint(s.week.Chart), chat.Arg(s.dawns()), today.Move),
	}
	row := []bot.Button{{Label: "Share", Action: bot.Do(shareAction)}}
	if s.dawns() > 0 {
		row = slices.Insert(row, 0, bot.Button{Label: "Standings", Action: bot.Do(standingsAction)})
	}
	if !s.has(s.own) {
		row = append(row, lastWeekButton(today)...)
	}
	reply.Buttons = [][]bot.Button{append(row, bot.Button{Label: "How to play", Action: bot.Do(rulesAction)})}
	return reply
}

// menuPrompt repeats a planting where the player's finger is.
func menuPrompt(p planting) string {
	if len(p) == 0 {
		return "Plant at…"
	}
	var regions []string
	for _, region := range p {
		regions = append(regions, regionNames[region])
	}
	return "🌱 " + strings.Join(regions, ", ")
}

func lastWeekButton(today daily.Today) []bot.Button {
	if today.Finished == 0 {
		return nil
	}
	return []bot.Button{{Label: "Last week", Action: bot.Do(resultAction, chat.Arg(today.Finished))}}
}

// details are what a phone's screen has no room for beside the map.
func (s scene) details(today daily.Today) bot.Reply {
	text := "Nothing grows here until the first dawn."
	if s.dawns() > 0 {
		text = chat.Paragraphs(chat.Lines(s.dawnLines(), s.crowds()), s.standings())
	}
	return chat.Offering(chat.Private(text), lastWeekButton(today)...)
}

func (s scene) choices(p planting) []bot.Choice {
	var choices []bot.Choice
	for region, name := range regionNames {
		label := fmt.Sprintf("%s · room %d", name, s.surveys[region].Room())
		if f := s.forecast(); f.Region == region {
			label += fmt.Sprintf(" · %d%% %s", f.Chance, eventNames[f.Event])
		}
		if s.has(s.own) && s.land.Spent[s.own].Has(region) {
			label += " · half for you"
		}
		if slices.Contains(p, region) {
			label = "🌱 " + name + " · take the seed back"
		}
		choices = append(choices, bot.Choice{Name: label, Value: name})
	}
	return choices
}
