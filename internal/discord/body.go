package discord

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"mime"
	"mime/multipart"
	"net/textproto"
	"path"
)

// encodeBody returns JSON, or a form of it and the files. discordgo's form
// grows as it is written, which takes three times the memory of a large file.
func encodeBody[T any](data T, files []File) (contentType string, _ []byte, _ error) {
	payload, err := json.Marshal(data)
	if err != nil || len(files) == 0 {
		return "application/json", payload, err
	}
	const partHeading = 512
	size := 2*partHeading + len(payload)
	for _, f := range files {
		size += partHeading + len(f.Data)
	}
	body := bytes.NewBuffer(make([]byte, 0, size))
	form := multipart.NewWriter(body)
	add := func(disposition, kind string, content []byte) {
		// Writing to a buffer cannot fail.
		part, _ := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {kind}})
		_, _ = part.Write(content)
	}
	add(`form-data; name="payload_json"`, "application/json", payload)
	for i, f := range files {
		kind := cmp.Or(mime.TypeByExtension(path.Ext(f.Name)), "application/octet-stream")
		add(multipart.FileContentDisposition(fmt.Sprintf("files[%d]", i), f.Name), kind, f.Data)
	}
	err = form.Close()
	return form.FormDataContentType(), body.Bytes(), err
}
