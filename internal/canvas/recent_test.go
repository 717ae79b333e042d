package canvas_test

import (
	"testing"

	"github.com/saloon/saloon/internal/canvas"
)

func TestARecentPictureIsDrawnOnce(t *testing.T) {
	t.Parallel()
	recent, drawn := canvas.NewRecent(2), ""
	for _, key := range []string{"a", "b", "a", "c", "b", "a"} {
		file, err := recent.Once(key, func() ([]byte, error) {
			drawn += key
			return []byte(key), nil
		})()
		if string(file) != key || err != nil {
			t.Errorf("%s gave %q, %v", key, file, err)
		}
	}
	if drawn != "abca" {
		t.Errorf("drew %s", drawn)
	}
}
