package week

import (
	"image/color"
	"slices"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/canvas"
)

// regionNames are in the engine's order: inland, and then clockwise from the north. A menu's values are these.
var regionNames = [island.Regions]string{"The Heart", "North Cape", "Gull Point", "Salt Marsh", "South Sands", "Wreck Bay", "Pine Bluff"}

// plantNames match the players' colours, in order.
var plantNames = [...]string{
	"Bluegrass", "Marigold", "Heather", "Buttercup", "Juniper", "Orchid", "Sea Holly", "Moss", "Lupin", "Poppy",
	"Harebell", "Clover", "Sage", "Wild Rose", "Thistle", "Willow", "Bulrush", "Cornflower", "Lavender", "Mint",
	"Ivy", "Fireweed", "Honeysuckle", "Bracken", "Dogwood",
}

// hue picks a species' colour and name. The regulars have the last three.
func hue(species island.Species) int { return (species.Seat() + len(plantNames)) % len(plantNames) }

func plantName(species island.Species) string { return plantNames[hue(species)] }

func plantColour(species island.Species) color.RGBA { return canvas.PlayerColour(hue(species)) }

var eventNames = map[island.Event]string{island.Storm: "storm", island.Fire: "fire", island.NewGround: "new ground"}

// A grower is whoever a species belongs to. One who has been forgotten has no name.
type grower struct{ name, username string }

func (g grower) gone() bool { return g.name == "" }

// A scene is a morning with the names that it needs, as one player or everyone sees it.
type scene struct {
	*morning
	growers map[island.Species]grower
	// own is the viewer's species, or nobody.
	own island.Species
}

// nobody is the species of a viewer who has none.
const nobody island.Species = -100

// gone reports whether a species is known to be a forgotten player's. It is shown as wild, which the next dawn makes it.
func (s scene) gone(species island.Species) bool {
	g, known := s.growers[species]
	return known && g.gone()
}

// shown lists the leaders, and then the viewer if they are not one.
func (s scene) shown() []island.Species {
	if !s.has(s.own) || slices.Contains(s.leaders(), s.own) {
		return s.leaders()
	}
	return append(slices.Clone(s.leaders()), s.own)
}

// markers returns what stands on the map for each species shown, and what the picture calls its grower.
func (s scene) markers() (markers, names []string) {
	for _, species := range s.shown() {
		name := "Wild"
		if g := s.growers[species]; !g.gone() {
			name = canvas.Name(g.name, g.username)
		}
		names = append(names, name)
	}
	return canvas.Markers(names), names
}
