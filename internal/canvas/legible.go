package canvas

import (
	"slices"
	"strconv"
)

// Discord shows a picture inside 400 by 300. One of at most Width by MaxHeight
// is shrunk by no more than a third, which leaves it sharp on a dense screen
// and leaves lettering of MinType at the 10 pixels that can be read.
const (
	Width     = 600
	MaxHeight = 450
	MinType   = 15
)

// A letteringLog holds the size of the smallest lettering on a picture, or 0 if there is none.
type letteringLog struct{ smallest int }

// NoteLettering records that text of a size in pixels was drawn. A [Pen] does this itself.
func (l *letteringLog) NoteLettering(size int) {
	if size > 0 && (l.smallest == 0 || size < l.smallest) {
		l.smallest = size
	}
}

// withLettering adds the smallest lettering to a PNG as a text chunk, which canvastest reads.
func (l *letteringLog) withLettering(file []byte, err error) ([]byte, error) {
	const afterHeader = 33
	if err != nil {
		return nil, err
	}
	return slices.Insert(file, afterHeader, appendChunk(nil, "tEXt", []byte("Smallest lettering\x00"+strconv.Itoa(l.smallest)))...), nil
}
