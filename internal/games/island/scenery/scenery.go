// Package scenery is what the pictures of the island games share: the sea, the coast and the time-lapse.
package scenery

import "github.com/saloon/saloon/internal/canvas"

// The colours from the open sea to the beach. Night is for a panel of figures beside a map.
var (
	Night   = canvas.RGB(0x08203a)
	Deep    = canvas.RGB(0x0d2f4f)
	Shelf   = canvas.RGB(0x14466e)
	Shallow = canvas.RGB(0x2b7a9e)
	Sand    = canvas.RGB(0xecd9a4)
)
