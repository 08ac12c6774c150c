"""The page denoiser's recipe: NoisyOffice, generated pages, what spoils them, and the network."""
