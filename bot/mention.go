package bot

import (
	"context"
	"regexp"
	"strings"
	"time"

	"github.com/saloon/saloon/internal/discord"
)

const (
	// maxLookUps and lookUpLimit bound what one command's mentions may cost.
	maxLookUps  = 8
	lookUpLimit = time.Second
)

var mentionPattern = regexp.MustCompile(`<@!?(\d{1,20})>`)

// resolveMentions names the people mentioned in text options whom the
// interaction does not describe, as happens when a command is pasted.
func (b *Bot) resolveMentions(ctx context.Context, r *Request) {
	lookUps, deadline := 0, time.Now().Add(lookUpLimit)
	for _, value := range r.values {
		if !strings.Contains(value, "<@") {
			continue
		}
		for _, found := range mentionPattern.FindAllStringSubmatch(value, -1) {
			id := UserID(found[1])
			if _, known := r.users[id]; known {
				continue
			}
			user, exists := User{ID: id, Name: "Stranger " + string(id[max(len(id)-4, 0):])}, true
			if id == r.User.ID {
				user = r.User
			} else if lookUps < maxLookUps {
				lookUps++
				user, exists = b.lookUp(ctx, deadline, user)
			}
			if exists {
				r.users[id] = user
			}
		}
	}
}

// lookUp asks Discord for a user's name, and keeps the one given if Discord does not answer in time.
func (b *Bot) lookUp(ctx context.Context, deadline time.Time, user User) (_ User, exists bool) {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	found, err := b.client.User(ctx, user.ID)
	if err != nil || found.ID != user.ID {
		return user, !discord.HasCode(err, discord.UnknownUser, discord.InvalidBody)
	}
	return newUser(found, ""), true
}
