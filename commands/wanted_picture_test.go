package commands

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/canvas/canvastest"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

func TestPosterIsLegibleAtItsFullest(t *testing.T) {
	all := chat.NewKit(nil, nil, Families()).Trophies()
	for _, name := range []string{strings.Repeat("W", 32), "山田", "ann"} {
		canvastest.Legible(t)(drawPoster(poster{
			name: name, alias: "the Unknown Quantity", bounty: 123_456_789, titles: []string{"1,000 seasons won"}, trophies: all,
			rival: &league.Rival{Name: name, Score: league.Score{Ahead: 1234, Behind: 1234}},
		}))
	}
}
