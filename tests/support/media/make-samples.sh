#!/usr/bin/env bash
# Remakes the samples beside it. Needs Debian's ffmpeg, libheif-examples and libimage-exiftool-perl.
set -euo pipefail
cd "$(dirname "$0")"
encode() { ffmpeg -loglevel error -y -f lavfi "$@"; }

for ending in jpg png webp gif tiff; do
  encode -i smptebars=size=96x64 -frames:v 1 "photo.$ending"
done
heif-enc --output photo.heic photo.png
heif-enc --avif --output photo.avif photo.png
encode -i testsrc=size=96x64:rate=5:duration=4 -pix_fmt yuv420p -c:v libvpx-vp9 -crf 50 film.mp4
encode -i sine=duration=4 -c:a libopus -b:a 8k sound.ogg

# The place is written wherever the format has room for it, and each photo lies on its side.
exiftool -quiet -overwrite_original -GPSLatitude=63.68 -GPSLatitudeRef=N -GPSLongitude=19.48 \
  -GPSLongitudeRef=W -GPSAreaInformation=Thorsmork -XMP:GPSLatitude=63.68 -XMP:City=Thorsmork \
  -IPTC:City=Thorsmork -Comment=Thorsmork -EXIF:Orientation#=6 photo.*
exiftool -quiet -overwrite_original -UserData:GPSCoordinates="63.68, -19.48" \
  -Keys:GPSCoordinates="63.68, -19.48" -XMP:City=Thorsmork film.mp4
