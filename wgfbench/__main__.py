import gc
import sys

from wgfbench.cli.main import main

if __name__ == "__main__":
    # Importing and tracing make millions of objects that live on. Scanning them takes a tenth of a short
    # run, some of it inside a sampler's seconds, and again on the way out.
    gc.set_threshold(200_000, 20, 20)
    status = main(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
