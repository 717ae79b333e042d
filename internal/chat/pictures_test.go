package chat

import (
	"errors"
	"testing"
)

func TestADrawingErrorLeavesTheWords(t *testing.T) {
	t.Parallel()
	s := NewKit(nil, nil, nil)
	for _, draw := range []func() ([]byte, error){
		func() ([]byte, error) { return nil, errors.New("no ink") },
		func() ([]byte, error) { panic("no ink") },
	} {
		reply := s.Illustrate(Card("Showdown", "ann takes the pot"), "x.png", "alt", draw)
		if e := reply.Embeds[0]; e.Text != "ann takes the pot" || e.Image != "" || len(reply.Files) != 0 {
			t.Errorf("reply = %+v", reply)
		}
	}
}
