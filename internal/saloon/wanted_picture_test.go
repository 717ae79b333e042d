package saloon_test

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/canvas/canvastest"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/saloon"
)

func TestPosterIsLegibleAtItsFullest(t *testing.T) {
	all := chat.NewKit(nil, nil, commands.Families()).Trophies()
	for _, name := range []string{strings.Repeat("W", 32), "山田", "ann"} {
		canvastest.Legible(t)(saloon.DrawFullestPoster(name, all))
	}
}
