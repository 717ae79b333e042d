package lab

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"sync"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/island/scenery"
)

const howAction = "island-how"

func howButton() bot.Button { return bot.Button{Label: "How it works", Action: bot.Do(howAction)} }

func (s slash) howItWorks(context.Context, *bot.Request) (bot.Reply, error) {
	reply := chat.Card("One step", chat.Paragraphs(
		chat.Lines(
			"1. Every plant tosses a coin. On heads it dies, and a neighbour's seed takes its place.",
			"2. If there is a mainland, a plant on the coast may give way to a seedling from there. The chance is `immigration`.",
			"3. Any plant may turn into a brand-new species. The chance is `mutation`."),
		"No species is fitter than another, so luck alone makes one common and another die out.",
		"**Equilibrium** is when species are lost as fast as they are gained. To prove it, the island is grown from one species and from all different ones, "+
			"on the same coin tosses, until no trace of the start is left.",
		"`size` is the plants along a side. `mainland` is how diverse the mainland is: the higher, the more kinds of seedling it sends.",
	))
	reply.Text, reply.Private = "An island is a square of plants. Step after step they replace their neighbours at random, and now and then a new species turns up.", true
	const alt = "Sixteen plants before and after one step. One has taken a neighbour's species, one on the coast is a seedling from the mainland, and one is a new species."
	return s.Illustrate(reply, "step.png", alt, drawStep), nil
}

// drawStep draws a tiny island before and after a step in which each rule acts once.
var drawStep = sync.OnceValues(func() ([]byte, error) {
	const cell, top, side = 50, 50, 4
	s := canvas.NewSheet(canvas.Width, 380, 22)
	defer s.Recycle()
	colours := map[rune]color.RGBA{'A': scenery.SpeciesColours[2], 'B': scenery.SpeciesColours[1], 'C': scenery.SpeciesColours[15], 'M': canvas.Ivory, 'N': scenery.SpeciesColours[18]}
	plant := func(left, i int) image.Rectangle {
		return image.Rect(0, 0, cell, cell).Add(image.Pt(left+i%side*cell, top+i/side*cell))
	}
	badge := func(x, y, rule int) {
		s.Disc(float64(x), float64(y), 13, canvas.Ink)
		s.Pen(canvas.Bold, 19, canvas.Ivory).Write(fmt.Sprint(rule+1), x, y+7, canvas.Centred)
	}
	const before, after = 40, 360
	for _, grid := range []struct {
		left         int
		name, plants string
	}{{before, "Before", "AABBAABBCCCBCCCC"}, {after, "After", "AABBAAABCNCBCCCM"}} {
		s.Strong.Write(grid.name, grid.left+side*cell/2, top-16, canvas.Centred)
		s.Flood(plant(grid.left, 0).Union(plant(grid.left, side*side-1)).Inset(-6), scenery.Shallow)
		for i, species := range grid.plants {
			box := plant(grid.left, i)
			s.Flood(box.Inset(1), colours[species])
			s.Strong.Write(string(species), box.Min.X+cell/2, box.Max.Y-16, canvas.Centred)
		}
	}
	s.Pen(canvas.Bold, 56, canvas.Pencil).Write("→", canvas.Width/2, top+116, canvas.Centred)
	for rule, change := range []struct {
		plant int
		text  string
	}{{6, "A neighbour's seed takes a plant's place."}, {15, "A seedling lands from the mainland."}, {9, "A plant becomes a new species."}} {
		box := plant(after, change.plant)
		s.DrawRectangle(float64(box.Min.X), float64(box.Min.Y), cell, cell)
		s.StrokeWith(canvas.Ink, 4)
		badge(box.Max.X-2, box.Min.Y+2, rule)
		badge(before+8, 288+32*rule, rule)
		s.Small.In(canvas.Ink).Write(change.text, before+32, 296+32*rule, canvas.FlushLeft)
	}
	return s.CommonestPNG(nil)
})
