package western

import (
	"encoding/binary"
	"errors"
	"slices"
)

// A Memory is what one channel has heard. The zero Memory has heard nothing.
//
// It holds the channel's next seed and the arcs of its last twenty films. It
// knows an arc by its name, so it outlasts edits to the writing.
type Memory struct {
	next  uint64
	heard []uint32 // the oldest first
}

const (
	memoryDepth   = 20
	memoryVersion = 1
)

// Next returns the seed of the channel's next film, and remembers it.
// A channel that has heard nothing starts at the seed first.
func (m *Memory) Next(first uint64) uint64 { return m.advance(embeddedLibrary(), first) }

func (m *Memory) advance(lib *library, first uint64) uint64 {
	if len(m.heard) == 0 {
		m.next = first
	}
	// Seeds in order never repeat an arc early. A film chosen by its seed or
	// an edit to the writing can, and then the seed is passed over.
	seed := m.next
	for skip := range uint64(4 * memoryDepth) {
		if !slices.Contains(m.heard, arcPrint(lib, m.next+skip)) {
			seed += skip
			break
		}
	}
	m.hear(lib, seed)
	m.next = seed + 1
	return seed
}

// Hear remembers a film that was asked for by its seed. The films after that seed may have been
// seen here too, so a channel that has heard nothing goes on from the seed first.
func (m *Memory) Hear(seed, first uint64) {
	if len(m.heard) == 0 {
		m.next = first
	}
	m.hear(embeddedLibrary(), seed)
}

func (m *Memory) hear(lib *library, seed uint64) {
	arc := arcPrint(lib, seed)
	m.heard = append(slices.DeleteFunc(slices.Clone(m.heard), func(w uint32) bool { return w == arc }), arc)
	m.heard = m.heard[max(0, len(m.heard)-memoryDepth):]
}

func arcPrint(lib *library, seed uint64) uint32 {
	_, arc := lib.arcOf(seed)
	return uint32(fingerprint(arc.name))
}

// MarshalBinary returns the memory in at most 89 bytes.
func (m *Memory) MarshalBinary() ([]byte, error) {
	data := binary.BigEndian.AppendUint64([]byte{memoryVersion}, m.next)
	return binary.Append(data, binary.BigEndian, m.heard)
}

// UnmarshalBinary reads what [Memory.MarshalBinary] wrote. No data is the zero Memory.
func (m *Memory) UnmarshalBinary(data []byte) error {
	const header = 1 + 8
	*m = Memory{}
	if len(data) == 0 {
		return nil
	}
	if len(data) < header || data[0] != memoryVersion || (len(data)-header)%4 != 0 {
		return errors.New("western: not a channel's memory")
	}
	m.next = binary.BigEndian.Uint64(data[1:])
	for arc := range slices.Chunk(data[header:], 4) {
		m.heard = append(m.heard, binary.BigEndian.Uint32(arc))
	}
	return nil
}
