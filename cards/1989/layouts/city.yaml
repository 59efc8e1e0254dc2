include: look.yaml
use: city
with: {town: $space}
