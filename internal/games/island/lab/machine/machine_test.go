package machine

import "testing"

func TestThePaceIsMeasuredOnceAMinute(t *testing.T) {
	t.Parallel()
	var meter paceMeter
	if first := meter.pace(); first.Forward <= 0 || first.Backward <= 0 || meter.pace() != first {
		t.Errorf("the host's pace is %v, and then %v", first, meter.pace())
	}
}
