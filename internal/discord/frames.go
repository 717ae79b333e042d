package discord

import (
	"context"
	"math/rand/v2"
	"runtime"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/saloon/saloon/internal/work"
)

// greet sends Resume if there is a session, and otherwise Identify.
func (c *connection) greet() {
	if s := c.shard; s.session != "" {
		writeFrame(c, opResume, struct {
			Token    string `json:"token"`
			Session  string `json:"session_id"`
			Sequence int64  `json:"seq"`
		}{c.token, s.session, s.sequence.Load()})
		return
	}
	c.shard.sequence.Store(0)
	writeFrame(c, opIdentify, struct {
		Token      string            `json:"token"`
		Intents    discordgo.Intent  `json:"intents"`
		Shard      [2]int            `json:"shard"`
		Properties map[string]string `json:"properties"`
	}{
		c.token, discordgo.IntentsNone, [2]int{c.shard.id, c.shard.count},
		map[string]string{"os": runtime.GOOS, "browser": "saloon", "device": "saloon"},
	})
}

// keepBeating sends heartbeats, the first after a random part of the interval.
func (c *connection) keepBeating(alive context.Context, interval time.Duration) {
	for wait := rand.N(interval); work.Pause(alive, wait); wait = interval {
		if c.awaitingAck.Swap(true) {
			c.end(errNoAck)
			return
		}
		c.beat()
	}
}

func (c *connection) beat() {
	var last *int64 // null before the first event
	if n := c.shard.sequence.Load(); n > 0 {
		last = &n
	}
	writeFrame(c, opHeartbeat, last)
}

// writeFrame leaves a failure for the reader to meet, as only that can learn the close code.
func writeFrame[T any](c *connection, op int, data T) {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.socket.SetWriteDeadline(time.Now().Add(10 * time.Second))
	_ = c.socket.WriteJSON(struct {
		Op   int `json:"op"`
		Data T   `json:"d"`
	}{op, data})
}
