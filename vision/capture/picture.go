// Package capture reads pictures, videos and live cameras. Whatever comes in, a frame comes out upright
// and in 8-bit BGR, or there is an error that names the cause and the cure.
package capture

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"gocv.io/x/gocv"
)

const (
	// mostPixels admits a 64 megapixel phone's photographs.
	mostPixels       = 70_000_000
	mostPictureBytes = 400 << 20
	leastSide        = 16
)

// ReadPicture reads a JPEG, PNG, WebP, TIFF or BMP file of up to 70 megapixels. The caller closes the Mat,
// which exists only when the error is nil.
func ReadPicture(path string) (gocv.Mat, error) {
	file, size, err := openFile(path)
	if err != nil {
		return gocv.Mat{}, err
	}
	defer file.Close()
	data, err := readAll(file, size)
	var picture gocv.Mat
	if err == nil {
		picture, err = DecodePicture(data)
	}
	if err != nil {
		return gocv.Mat{}, fmt.Errorf("%s: %w", path, err)
	}
	return picture, nil
}

// DecodePicture is ReadPicture for a file's contents.
func DecodePicture(data []byte) (gocv.Mat, error) { return DecodeWithin(data, mostPixels) }

// DecodeWithin is DecodePicture, with the sides halved until the picture has no more than some pixels, or an eighth as
// long. A JPEG never takes the memory of its full size.
func DecodeWithin(data []byte, pixels int) (gocv.Mat, error) {
	header, err := inspect(data)
	if err != nil {
		return gocv.Mat{}, err
	}
	for header.halvings < 3 && header.width*header.height>>(2*header.halvings) > pixels {
		header.halvings++
	}
	picture := gocv.NewMat()
	if err := header.decode(data, &picture); err != nil {
		_ = picture.Close()
		return gocv.Mat{}, err
	}
	return picture, nil
}

// decode drops any alpha channel and scales 16 bits to 8. It applies the rotation tag itself, because
// OpenCV does so for some formats only.
func (h header) decode(data []byte, into *gocv.Mat) error {
	// IMDecodeIntoMat hides a failure, and leaves rubbish or an old frame in the Mat. IMDecode's own error
	// may be another call's, but its Mat is empty exactly when it has failed.
	size := [...]gocv.IMReadFlag{gocv.IMReadColor, gocv.IMReadReducedColor2, gocv.IMReadReducedColor4, gocv.IMReadReducedColor8}[h.halvings]
	decoded, _ := gocv.IMDecode(data, size|gocv.IMReadIgnoreOrientation)
	if decoded.Closed() || decoded.Empty() || decoded.Type() != gocv.MatTypeCV8UC3 {
		_ = decoded.Close()
		return damaged(h.format)
	}
	*into, decoded = decoded, *into
	_ = decoded.Close()
	return h.orientation.undo(into)
}

func damaged(format string) error {
	return fmt.Errorf("the %s is damaged or cut off; copy it again, or save it again from the original", format)
}

var errEmpty = errors.New("the file is empty; copy or record it again")

func checkSize(width, height int) error {
	if min(width, height) < leastSide {
		return fmt.Errorf("the picture is only %d×%d pixels; use the full-size original", width, height)
	}
	if pixels := float64(width) * float64(height); pixels > mostPixels {
		return fmt.Errorf("the picture is %d×%d, or %.0f megapixels, and the limit is %d; save it at a smaller size",
			width, height, pixels/1e6, mostPixels/1_000_000)
	}
	return nil
}

// openFile's errors name the path. The size of a pipe is −1.
func openFile(path string) (*os.File, int64, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, 0, fmt.Errorf("%s: there is no such file; check its name and folder", path)
	case err != nil:
		return nil, 0, err
	case info.IsDir():
		return nil, 0, fmt.Errorf("%s is a folder; name a file in it", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, fmt.Errorf("%w; check that you may read it", err)
	}
	if !info.Mode().IsRegular() {
		return file, -1, nil
	}
	return file, info.Size(), nil
}

// readAll refuses a video or a huge file before reading it.
func readAll(file *os.File, size int64) ([]byte, error) {
	tooLarge := fmt.Errorf("the file is over the limit of %d MB for a picture; save it as a JPEG", mostPictureBytes>>20)
	if size > 0 {
		if _, err := pictureFormat(readHead(file)); err != nil {
			return nil, err
		}
	}
	if size > mostPictureBytes {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, mostPictureBytes+1))
	if len(data) > mostPictureBytes {
		return nil, tooLarge
	}
	return data, err
}

// readHead is enough of a file's start to tell its kind.
func readHead(file io.ReaderAt) []byte {
	head := make([]byte, 3072)
	n, _ := file.ReadAt(head, 0)
	return head[:n]
}
