from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from turnout.cli.data_options import ReadFlags, add_read_flags, split_files_and_config
from turnout.cli.options import ConfigFile


@add_read_flags
def command(
    data: Annotated[
        list[Path], Argument(help="Conversation files, tables, or a turnout.yaml with examples.")
    ],
    out: Annotated[Path, Option(help="The model directory to write.")],
    valid: Annotated[Path | None, Option(help="Validation conversations. Default: a tenth of DATA.")] = None,
    config: ConfigFile = None,
    preset: Annotated[str, Option(help="A paper's model, such as g3m or l4t.")] = "default",
    encoder: Annotated[str | None, Option(help="A Hugging Face name or a directory.")] = None,
    layers: Annotated[int | None, Option(min=0, help="How many of the encoder's layers to keep.")] = None,
    epochs: Annotated[int | None, Option(min=1, help="The maximum number of epochs.")] = None,
    gate_size: Annotated[int | None, Option(min=0, help="The size of V in a g3m preset's IC gate.")] = None,
    seed: Annotated[int, Option(min=0, max=2**32 - 1)] = 0,
    mask: Annotated[bool, Option("--mask", help="Mask e-mail addresses, phone and card numbers.")] = False,
    *,
    reading: ReadFlags,
) -> None:
    """Train a router. Run the same command again to resume after an interruption."""
    from turnout.training.dataset.training_data import read_training_data

    files, config = split_files_and_config(data, config)
    training_data = read_training_data(files, valid, config, reading.build_options(config), seed)

    # Imported once the files have been read, so that a data error is reported without waiting for PyTorch.
    from turnout.training.config.auto_config import build_default_config
    from turnout.training.config.overrides import override_epochs, override_gate_size
    from turnout.training.config.presets import build_preset_config
    from turnout.training.pipeline import train_model

    training_config = (
        build_default_config(training_data, encoder, layers)
        if preset == "default"
        else build_preset_config(preset, encoder, layers)
    )
    training_config = training_config.copy_with(seed=seed, mask=mask or training_data.config.data.mask)
    if gate_size is not None:
        training_config = override_gate_size(training_config, gate_size)
    if epochs is not None:
        if overridden := override_epochs(training_config, epochs):
            training_config = overridden
        else:
            echo("--epochs has no effect: there are no logs, and the encoder is not fine-tuned.", err=True)
    train_model(training_data, training_config, out)
