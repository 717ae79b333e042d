package hand

import (
	"testing"

	"github.com/saloon/saloon/internal/casino"
)

func TestACardSharpIsRight95TimesIn100(t *testing.T) {
	if cardSharp.HeldBy(casino.Records{accuracyRecord: 9499}) || !cardSharp.HeldBy(casino.Records{accuracyRecord: 9500}) {
		t.Error("the feat does not begin at 95.00%")
	}
}
