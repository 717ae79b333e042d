package discord

import (
	"net/http"
	"sync/atomic"
	"time"
)

// A clock tells Discord's time, however this machine's is set.
type clock struct {
	ahead atomic.Int64 // of this machine, as a time.Duration
}

// observe moves the clock as little as will agree with a Date header, which
// was stamped between the two times and rounded down to the second.
func (c *clock) observe(date string, sent, received time.Time) {
	stamp, err := time.Parse(http.TimeFormat, date)
	if err != nil {
		return
	}
	least, most := stamp.Sub(received), stamp.Add(time.Second).Sub(sent)
	c.ahead.Store(int64(min(max(c.offset(), least), most)))
}

func (c *clock) offset() time.Duration { return time.Duration(c.ahead.Load()) }

func (c *clock) now() time.Time { return time.Now().Add(c.offset()) }
