package discord

import (
	"errors"
	"fmt"
	"net/http"
	"time"
)

// ErrCutOff says that nothing may be sent: Discord has banned this address for
// a time, or has refused the bot's token. More requests would lengthen a ban.
var ErrCutOff = errors.New("cut off from Discord")

const tokenAdvice = "open https://discord.com/developers/applications, choose the application, " +
	"press Reset Token under Bot, and put the new token in DISCORD_TOKEN"

var errBadToken = fmt.Errorf("%w: the bot token was refused: %s", ErrCutOff, tokenAdvice)

// CutOff returns why nothing may be sent now, as an [ErrCutOff], or nil.
func (c *Client) CutOff() error {
	if c.tokenValid.Err() != nil {
		return errBadToken
	}
	if left := c.banLeft(); left > 0 {
		return fmt.Errorf("%w: this address is banned for another %v", ErrCutOff, max(left.Round(time.Second), time.Second))
	}
	return nil
}

func (c *Client) banLeft() time.Duration {
	if until := c.bannedUntil.Load(); until != nil {
		return time.Until(*until)
	}
	return 0
}

// heed learns from a refusal what must be held back, and returns the error for the caller.
func (c *Client) heed(refusal *apiError, h http.Header, byToken bool) error {
	switch {
	case refusal.status == http.StatusUnauthorized && refusal.Code != ExpiredToken:
		c.refuseToken()
		return errBadToken
	case refusal.isBan(h, byToken):
		if refusal.retryAfter > c.banLeft() {
			c.bannedUntil.Store(new(time.Now().Add(refusal.retryAfter)))
			c.log.Error("Discord has banned this address for too many bad requests, perhaps another program's: nothing is sent or played until that ends",
				"for", refusal.retryAfter)
		}
		return fmt.Errorf("%w: this address is banned for %v", ErrCutOff, refusal.retryAfter)
	case refusal.Global:
		c.limits.pauseAll(refusal.retryAfter)
	}
	return refusal
}

// isBan tells a ban from a rate limit, which names its wait in the body or its
// scope in a header. No global limit covers a request by an interaction's token.
func (e *apiError) isBan(h http.Header, byToken bool) bool {
	if e.status != http.StatusTooManyRequests || e.retryAfter <= 0 {
		return false
	}
	named := e.Seconds > 0 || h.Get("X-Ratelimit-Scope") != "" || h.Get("X-Ratelimit-Bucket") != ""
	return !named || e.Global && byToken
}
