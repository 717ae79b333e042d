package week

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/chat"
)

// called names a species in markdown: "Yuki's Bluegrass".
func (s scene) called(species island.Species) string {
	if s.gone(species) {
		return "Wild " + plantName(species)
	}
	return chat.NameOf(s.growers[species].name) + "'s " + plantName(species)
}

func plants(n int) string { return chat.Counted(n, "plant") }

// first returns the species in first place, of which there are none if no plant lives.
func (s scene) first() []island.Species {
	return slices.DeleteFunc(slices.Clone(s.order), func(species island.Species) bool {
		return s.places[species] > 1 || s.land.Plants[species] == 0
	})
}

// firstNamed names those in first place, or counts them if they are many.
func (s scene) firstNamed() string {
	first := s.first()
	if len(first) > 3 {
		return fmt.Sprintf("%d species", len(first))
	}
	var names []string
	for _, species := range first {
		names = append(names, s.called(species))
	}
	return english.WordSeries(names, "and")
}

// crown says who won a week that is over.
func (s scene) crown() string {
	first := s.first()
	switch len(first) {
	case 0:
		return "Nobody wins the island: no player's plant is left."
	case 1:
		return fmt.Sprintf("%s wins the island, with %s.", s.firstNamed(), plants(s.land.Plants[first[0]]))
	}
	return fmt.Sprintf("%s share the island, with %s each.", s.firstNamed(), plants(s.land.Plants[first[0]]))
}

// gains says who gained most at the latest dawn, and until the last who leads.
func (s scene) gains() string {
	best, first := s.most(s.gain), s.first()
	text := "Nobody gained"
	if s.gain(best) > 0 {
		text = fmt.Sprintf("%s gained %s", s.called(best), plants(s.gain(best)))
	}
	switch {
	case s.over() || len(first) == 0:
		return text + "."
	case len(first) > 1:
		return fmt.Sprintf("%s. %s are level on %d.", text, s.firstNamed(), s.land.Plants[first[0]])
	case first[0] == best && s.gain(best) > 0:
		return fmt.Sprintf("%s, and leads with %d.", text, s.land.Plants[best])
	}
	return fmt.Sprintf("%s. %s leads with %d.", text, s.firstNamed(), s.land.Plants[first[0]])
}

// losses says who was overrun at the latest dawn, and what came of its forecast.
func (s scene) losses() string {
	text := "Nobody was overrun."
	if worst := s.most(s.overrun); s.overrun(worst) > 0 {
		text = fmt.Sprintf("%s lost %s to others' seeds.", s.called(worst), plants(s.overrun(worst)))
	}
	report, cleared := s.report(), 0
	for _, n := range report.Cleared {
		cleared += n
	}
	event, region := report.Forecast.Event, regionNames[report.Forecast.Region]
	switch {
	case !report.Struck && event == island.NewGround:
		return fmt.Sprintf("%s No new ground rose off %s.", text, region)
	case !report.Struck:
		return fmt.Sprintf("%s The %s missed %s.", text, eventNames[event], region)
	case event == island.NewGround:
		return fmt.Sprintf("%s New ground rose off %s.", text, region)
	case cleared == 0:
		return fmt.Sprintf("%s The %s struck %s, and hurt nobody.", text, eventNames[event], region)
	}
	worst := s.most(s.cleared)
	text = fmt.Sprintf("%s The %s struck %s, and took %s", text, eventNames[event], region, plants(s.cleared(worst)))
	if others := cleared - s.cleared(worst); others > 0 {
		return fmt.Sprintf("%s of %s and %s of others.", text, s.called(worst), humanize.Comma(int64(others)))
	}
	return fmt.Sprintf("%s of %s.", text, s.called(worst))
}

var eventWords = map[island.Event]struct{ sign, threat, effect string }{
	island.Storm:     {"⛈️", "a storm at", "It would clear the region, new seeds too."},
	island.Fire:      {"🔥", "fire in", "Old plants would burn, and new seeds spread."},
	island.NewGround: {"🏝️", "new ground off", "New seeds there would spread over it."},
}

// coming is the forecast for a dawn.
func (s scene) coming(dawn time.Time) string {
	f, which := s.forecast(), "Next"
	if s.dawns() == island.Days-1 {
		which = "Last"
	}
	words := eventWords[f.Event]
	return fmt.Sprintf("%s %s dawn %s: %d%% chance of %s %s.", words.sign, which, chat.Relative(dawn), f.Chance, words.threat, regionNames[f.Region])
}

// place is how a species stands: "2nd of 4, with 130 plants".
func (s scene) place(species island.Species) string {
	return fmt.Sprintf("%s of %s, with %s", humanize.Ordinal(s.places[species]), humanize.Comma(int64(len(s.order))), plants(s.land.Plants[species]))
}

// standings has a line for each species that the map marks.
func (s scene) standings() string {
	markers, _ := s.markers()
	var lines []string
	for i, species := range s.shown() {
		line := fmt.Sprintf("%s `%s` %s: %d", humanize.Ordinal(s.places[species]), markers[i], s.called(species), s.land.Plants[species])
		if !s.over() {
			line += " (" + chat.Signed(int64(s.gain(species))) + ")"
		}
		if species == s.own {
			line = "**" + line + "**"
		}
		lines = append(lines, line)
	}
	return chat.Lines(lines...)
}

// byRegion lists the regions that have some of a thing, most first: "50 in Gull Point, 34 in Wreck Bay".
func byRegion(count func(region int) int) string {
	regions := island.Planting(1<<island.Regions - 1).Regions()
	slices.SortStableFunc(regions, func(a, b int) int { return count(b) - count(a) })
	var parts []string
	for _, region := range regions {
		if count(region) > 0 {
			parts = append(parts, fmt.Sprintf("%s %d", regionNames[region], count(region)))
		}
	}
	return strings.Join(parts, ", ")
}

// whereabouts says where the viewer's plants are.
func (s scene) whereabouts() string {
	if !s.has(s.own) || s.land.Plants[s.own] == 0 {
		return ""
	}
	return "Yours, outlined: " + byRegion(func(region int) int { return s.surveys[region].Plants[s.own] }) + "."
}

// ownDawn accounts for the viewer's gain or loss at the latest dawn.
func (s scene) ownDawn() string {
	if !s.has(s.own) {
		return ""
	}
	report := s.report()
	covered, overrun, cleared := report.Covered[s.own], report.Overrun[s.own], report.Cleared[s.own]
	var parts []string
	for _, part := range []struct {
		plants int
		cause  string
	}{
		{covered, "from seed"}, {-overrun, "overrun"}, {-cleared, "to the " + eventNames[report.Forecast.Event]},
		{s.gain(s.own) - covered + overrun + cleared, "by drift"},
	} {
		if part.plants != 0 {
			parts = append(parts, chat.Signed(int64(part.plants))+" "+part.cause)
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return "Your dawn: " + strings.Join(parts, ", ") + "."
}

// crowds says where the latest dawn's seeds landed.
func (s scene) crowds() string {
	if seeds := byRegion(func(region int) int { return s.report().Seeds[region] }); seeds != "" {
		return "Seeds at that dawn: " + seeds + "."
	}
	return ""
}

// alt puts the picture's facts in words.
func (s scene) alt(what string) string {
	markers, names := s.markers()
	var rows []string
	for i, species := range s.shown() {
		rows = append(rows, fmt.Sprintf("%s, marked %s, has %d", names[i], markers[i], s.land.Plants[species]))
	}
	if len(rows) == 0 {
		return what + " It is bare, with seven named regions."
	}
	return what + " " + strings.Join(rows, "; ") + "."
}

// seedsLine confirms a planting, and says what else can be done with the day's seeds.
func seedsLine(p planting, seeds int, lastDay bool) string {
	var regions []string
	for _, region := range p {
		regions = append(regions, "**"+regionNames[region]+"**")
	}
	planted, left := "🌱 Planted in secret: "+english.WordSeries(regions, "and")+".", seeds-len(p)
	switch {
	case left == 0:
		return planted + " You can change it until dawn."
	case len(p) > 0 && lastDay:
		return fmt.Sprintf("%s You have %s left for the last dawn.", planted, chat.Counted(left, "seed"))
	case len(p) > 0:
		return fmt.Sprintf("%s You have %s left, to plant or to keep.", planted, chat.Counted(left, "seed"))
	case seeds == 1:
		return "🌱 You have a seed to plant. Pick a region: its seeds split its room."
	case seeds == island.MostSeeds && !lastDay:
		return fmt.Sprintf("🌱 You have %d seeds, and can hold no more. Pick a region for each: its seeds split its room.", seeds)
	}
	return fmt.Sprintf("🌱 You have %d seeds. Pick a region for each: its seeds split its room.", seeds)
}
