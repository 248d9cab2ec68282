// Command tiles renders training tiles into a folder: NAME.bgr holds the pixels, in play and empty, and NAME.jsonl the labels.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"tapeless/internal/scene"
)

func main() {
	name := flag.String("out", "tiles", "the files' path, without an extension")
	first := flag.Uint64("first", 0, "the first tile's seed")
	count := flag.Uint64("count", 100, "how many tiles to render")
	tricky := flag.Bool("tricky", false, "add books, boxes, tokens and machinery, and hide more rims")
	flag.Parse()
	debug.SetGCPercent(1000) // nearly all of the heap is one tile's scratch space
	if err := write(*name, *first, *count, *tricky); err != nil {
		log.Fatal(err)
	}
}

func write(name string, first, count uint64, tricky bool) (err error) {
	pixels, err := os.Create(name + ".bgr")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, pixels.Close()) }()
	labels, err := os.Create(name + ".jsonl")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, labels.Close()) }()

	batch := uint64(runtime.GOMAXPROCS(0) * 8)
	for done := uint64(0); done < count; done += batch {
		for _, tile := range render(first+done, min(batch, count-done), tricky) {
			if _, err := pixels.Write(slices.Concat(tile.Picture.BGR, tile.Empty.BGR)); err != nil {
				return err
			}
			if err := json.NewEncoder(labels).Encode(tile); err != nil {
				return err
			}
		}
	}
	return nil
}

func render(first, count uint64, tricky bool) []scene.Tile {
	tiles := make([]scene.Tile, count)
	var renders sync.WaitGroup
	for i := range tiles {
		renders.Go(func() { tiles[i] = scene.NewTile(first+uint64(i), tricky) })
	}
	renders.Wait()
	return tiles
}
