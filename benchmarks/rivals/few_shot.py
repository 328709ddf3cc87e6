"""SetFit with its default settings, on ten examples a route. It reads the message alone."""

from tempfile import TemporaryDirectory
from time import process_time

from setfit import SetFitModel, Trainer, TrainingArguments

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


def prepare_model(corpora, model_directory):
    from datasets import Dataset

    from benchmarks.turns import load_ten_examples

    examples = load_ten_examples(corpora, "multiwoz")
    rows = [{"text": text, "label": route} for route, texts in examples.items() for text in texts]
    model, start_time = SetFitModel.from_pretrained(ENCODER, device="cpu"), process_time()
    with TemporaryDirectory() as output_directory:
        arguments = TrainingArguments(output_dir=output_directory, save_strategy="no", report_to="none")
        Trainer(model, arguments, train_dataset=Dataset.from_list(rows)).train()
    seconds = process_time() - start_time
    model.save_pretrained(model_directory)
    return seconds


def load_router(model_directory):
    model = SetFitModel.from_pretrained(str(model_directory), device="cpu")
    return lambda history: str(model.predict(history[-1], show_progress_bar=False))
