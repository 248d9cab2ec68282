package stream

import (
	"bytes"
	"image"

	"gocv.io/x/gocv"

	"tapeless/internal/album"
	"tapeless/vision/capture"
)

// JPEG encodes a picture.
func JPEG(picture gocv.Mat, quality int) ([]byte, error) {
	jpeg, err := gocv.IMEncodeWithParams(gocv.JPEGFileExt, picture, []int{gocv.IMWriteJpegQuality, quality})
	if err != nil {
		return nil, err
	}
	defer jpeg.Close()
	return bytes.Clone(jpeg.GetBytes()), nil
}

// AlbumJPEG encodes a picture at the best quality that an album has room for.
func AlbumJPEG(picture gocv.Mat) (jpeg []byte, err error) {
	for quality := 88; quality > 0; quality -= 12 {
		if jpeg, err = JPEG(picture, quality); err != nil || len(jpeg) <= album.MaxPictureBytes {
			break
		}
	}
	return jpeg, err
}

// CloseUp makes a player's photograph fit for an album: upright, small, and without its notes of where it was taken.
func CloseUp(file []byte) ([]byte, error) {
	const longestSide = 1600
	picture, err := capture.DecodePicture(file)
	if err != nil {
		return nil, err
	}
	defer picture.Close()
	if longest := max(picture.Cols(), picture.Rows()); longest > longestSide {
		size := image.Pt(max(1, picture.Cols()*longestSide/longest), max(1, picture.Rows()*longestSide/longest))
		if err := gocv.Resize(picture, &picture, size, 0, 0, gocv.InterpolationArea); err != nil {
			return nil, err
		}
	}
	return AlbumJPEG(picture)
}
