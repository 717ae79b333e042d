package fair

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func counting() (s Secret) {
	for i := range s {
		s[i] = byte(i)
	}
	return s
}

// The expected values were computed with Python's hmac and hashlib.
// Picking from 129 skips half of all bytes, and so spans several blocks.
func TestPicksMatchAnIndependentProgram(t *testing.T) {
	t.Parallel()
	for n, want := range map[int][]int{
		6: {1, 5, 4, 3, 3, 5, 4, 0, 1, 3, 3, 0, 5, 5, 3, 2, 4, 3, 4, 2,
			0, 1, 4, 4, 0, 5, 0, 2, 4, 1, 0, 5, 0, 4, 2, 2, 0, 4, 5, 5},
		129: {7, 117, 125, 106, 54, 63, 11, 4, 45, 52, 2, 37, 100, 36, 65, 42, 80, 19, 126, 34, 38, 62, 48, 76},
	} {
		stream := New(counting(), "1234567890")
		var got []int
		for range want {
			got = append(got, stream.IntN(n))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("picks from %d (-want +got):\n%s", n, diff)
		}
	}
}

func TestSeal(t *testing.T) {
	t.Parallel()
	const want = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
	if got := counting().Seal(); got != want {
		t.Errorf("Seal = %s, want %s", got, want)
	}
}

func TestParseSecret(t *testing.T) {
	t.Parallel()
	if got, err := ParseSecret(counting().String()); err != nil || got != counting() {
		t.Errorf("ParseSecret = %v, %v", got, err)
	}
	for _, bad := range []string{"", "abcd", strings.Repeat("g", 64), strings.Repeat("a", 66)} {
		if _, err := ParseSecret(bad); err == nil {
			t.Errorf("ParseSecret(%q) succeeded", bad)
		}
	}
}
