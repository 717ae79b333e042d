package rush

import (
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func rushView(r island.Rush, t match.Table) bot.Reply {
	story := rushStory{r.Grow(nil), r.Missed, t.Names()}
	first := match.BestFirst(story.Plants)[0]
	if t.Phase == match.Over {
		reply := chat.Coloured(chat.Card(t.Heading(), story.finalStandings(t)), chat.WinColour)
		reply.Text = chat.Lines(fmt.Sprintf("**%s** with %s.", t.Winners(), chat.Counted(story.Plants[first], "plant")), story.turningPoint())
		const alt = "A time-lapse of three plantings spreading over the island in the players' colours, beside a chart of their shares. The standings are in the message."
		t.IllustrateLater("rush.gif", alt, func() ([]byte, error) { return drawRushFilm(r, t.PictureNames()) })
		return reply
	}

	reply := chat.Card("", strings.Join(t.Rules, "\n"))
	news := "Pick a site."
	if len(story.Seasons) > 0 {
		news, reply.Embeds[0].Text = story.lead()+" "+story.highlight(), story.lastPlanting()
	}
	reply.Text = chat.Lines(fmt.Sprintf("**%s: planting %d of %d.** %s", t.Heading(), r.Step()+1, island.Plantings, news), t.Roster())
	reply.Select = t.Menu("Plant your seed at…", siteChoices(story.Sites))
	name := fmt.Sprintf("rush-%d.png", r.Step()+1)
	if t.KeepPicture {
		return chat.KeepingPicture(reply, name)
	}
	alt := fmt.Sprintf("A map of the island with %d lettered sites. A is the largest, with %s. The menu lists them all.", len(story.Sites), chat.Counted(len(story.Sites[0].Ground), "plot"))
	return t.Illustrate(reply, name, alt, func() ([]byte, error) { return drawRushMap(story.Field, t.PictureNames()) })
}

// siteChoices gives each site's ground, and the most that it could take from a larger site and lose to a smaller.
func siteChoices(sites []island.Site) []bot.Choice {
	var choices []bot.Choice
	for i, site := range sites {
		name := siteLetter(i) + " · " + chat.Counted(len(site.Ground), "plot")
		if most := slices.Max(site.Shared[:i+1]); most > 0 {
			name += fmt.Sprintf(" · steals %d from %s", most, siteLetter(slices.Index(site.Shared, most)))
		}
		if most := slices.Max(site.Shared[i:]); most > 0 {
			name += fmt.Sprintf(" · %s may steal %d", siteLetter(i+slices.Index(site.Shared[i:], most)), most)
		}
		choices = append(choices, bot.Choice{Name: name, Value: siteLetter(i)})
	}
	return choices
}
