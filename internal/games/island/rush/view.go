package rush

import (
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// reminders put each set of rules in a line, for the first planting.
var reminders = map[island.RushRules]string{
	island.FirstRules: "Seeds on one site choke each other, a small site steals from a big neighbour, and then borders shift by luck.",
	island.SplitRules: "Share a site and you split it. The smallest site picked counts double.",
}

func rushView(r island.Rush, t match.Table) bot.Reply {
	story := rushStory{r.Tally(), r.Missed, t}
	switch {
	case t.Private:
		return bot.Reply{Text: ownLine(r, story)}
	case t.Phase == match.Over:
		reply := chat.Coloured(chat.Card("", story.standings()), chat.WinColour)
		reply.Text = chat.Lines(winnersText(story), story.turningPoint())
		const alt = "A time-lapse of three plantings spreading over the island in the players' colours. The standings are in the message."
		t.IllustrateLater("rush.gif", alt, func() ([]byte, error) { return drawRushFilm(r, t.PictureNames()) })
		return reply
	}

	reply, news := chat.Card("", ""), chat.Lines("Pick a site: most plants wins.", reminders[r.Rules])
	if len(story.Seasons) > 0 {
		news, reply.Embeds[0].Text = story.lead(), story.standings()
	}
	reply.Text = chat.Lines(fmt.Sprintf("**%s: planting %d of %d.** %s", t.Heading(), r.Step()+1, island.Plantings, news), t.Roster())
	offerSites(&reply, t, r.Rules, story.Sizes)
	name := fmt.Sprintf("rush-%d.png", r.Step()+1)
	if t.KeepPicture {
		return chat.KeepingPicture(reply, name)
	}
	alt := fmt.Sprintf("A map of the island with %d lettered sites, from %d plots down to %d.", len(story.Sizes), story.Sizes[0], slices.Min(story.Sizes))
	return t.Illustrate(reply, name, alt, func() ([]byte, error) { return drawRushMap(r, t.PictureNames()) })
}

func winnersText(story rushStory) string {
	return fmt.Sprintf("**%s** with %s.", story.table.Winners(), chat.Counted(slices.Max(story.Plants), "plant"))
}

// offerSites adds a button for each site, in even rows. The first rules can have 25, and need a menu.
func offerSites(reply *bot.Reply, t match.Table, rules island.RushRules, sizes []int) {
	var buttons []bot.Button
	var choices []bot.Choice
	for site, size := range sizes {
		label := fmt.Sprintf("%s %d", siteLetter(site), size)
		buttons, choices = append(buttons, t.Button(label, siteLetter(site))), append(choices, bot.Choice{Name: label, Value: siteLetter(site)})
	}
	const rowLength = 5
	switch {
	case rules == island.FirstRules:
		reply.Select = t.Menu("Plant your seed at…", choices)
	case len(sizes) > rowLength:
		reply.Buttons = slices.Collect(slices.Chunk(buttons, (len(sizes)+1)/2))
	default:
		reply.Buttons = [][]bot.Button{buttons}
	}
}

// ownLine is a player's private view. On a phone it leaves room for the map, but not
// for the lines above that, so it repeats the clock and the result.
func ownLine(r island.Rush, story rushStory) string {
	seat, standing := story.table.Seat, ""
	if r.Step() > 0 {
		standing = "-# " + story.place(seat)
	}
	switch {
	case r.Step() == island.Plantings:
		return chat.Lines(winnersText(story), standing)
	case slices.Contains(r.Waiting(), seat):
		return chat.Lines(fmt.Sprintf("Planting %d: your pick is due %s.", r.Step()+1, chat.Relative(story.table.Deadline)), standing)
	}
	site := r.Picks[seat]
	return chat.Lines(fmt.Sprintf("Planting %d: you picked **%s**, of %s.", r.Step()+1, siteLetter(site), chat.Counted(story.Sizes[site], "plot")), standing)
}
