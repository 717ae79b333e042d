package discord

import (
	"crypto/sha256"
	"encoding/hex"
)

// A Call is one request to Discord, less its body.
type Call struct {
	// AwaitWebhook retries while Discord has yet to register the interaction's first response.
	AwaitWebhook bool
	// Repeat says that an earlier form of this call may have arrived.
	Repeat bool

	method, path string
	token        string       // the interaction's, if the path holds one
	callback     CallbackType // or 0
	followUp     bool
	nonce        string

	contentType string
	body        []byte
}

// A CallbackType is the kind of an interaction's first response.
type CallbackType int

// The kinds of first response.
const (
	MessageCallback     CallbackType = 4
	DeferCallback       CallbackType = 5 // shows "thinking"
	SilentDeferCallback CallbackType = 6
	UpdateCallback      CallbackType = 7
	SuggestCallback     CallbackType = 8
	ModalCallback       CallbackType = 9
)

// Original stands for the id of the message that the first response made or updated.
const Original MessageID = "@original"

// Callback is the interaction's first response.
func (in *Interaction) Callback(kind CallbackType) Call {
	return Call{method: "POST", path: "/interactions/" + string(in.ID) + "/" + in.Token + "/callback", token: in.Token, callback: kind}
}

// WithResponse asks that the answer to a callback describe its message.
func (call Call) WithResponse() Call {
	call.path += "?with_response=true"
	return call
}

// ByToken gets, edits or deletes [Original], or a message that the token sent.
func (c *Client) ByToken(method, token string, id MessageID) Call {
	return Call{method: method, path: "/webhooks/" + c.app + "/" + token + "/messages/" + string(id), token: token, AwaitWebhook: true}
}

// FollowUp posts a message by an interaction's token.
func (c *Client) FollowUp(token string) Call {
	return Call{method: "POST", path: "/webhooks/" + c.app + "/" + token, token: token, followUp: true, AwaitWebhook: true}
}

// PostInChannel posts a message. For a few minutes, a post with the same key to the same channel returns the first.
func PostInChannel(channel ChannelID, key string) Call {
	// Discord takes up to 25 characters, and compares them across all channels.
	sum := sha256.Sum256([]byte(string(channel) + " " + key))
	return Call{method: "POST", path: "/channels/" + string(channel) + "/messages", nonce: hex.EncodeToString(sum[:12])}
}

// EditInChannel edits a public message with no interaction's token.
func EditInChannel(channel ChannelID, id MessageID) Call {
	return Call{method: "PATCH", path: "/channels/" + string(channel) + "/messages/" + string(id)}
}

// Posts reports whether the call makes a new message.
func (call Call) Posts() bool {
	return call.followUp || call.nonce != "" || call.callback == MessageCallback
}

// Nonce is what [Message.Nonce] must be for this call.
func (call Call) Nonce() string { return call.nonce }

// MayDouble reports whether sending the call again after this error could post its message twice.
func (call Call) MayDouble(err error) bool { return call.followUp && MayHaveArrived(err) }
