"""The same L4T as int8 ONNX, after ONNX Runtime's optimizer for BERT."""

import onnxruntime
from tokenizers import Tokenizer

WINDOW_MESSAGE_COUNT = 5


def create_window_encoder(model_directory):
    tokenizer = Tokenizer.from_file(str(model_directory / "tokenizer.json"))
    tokenizer.enable_truncation(512, direction="left")
    return lambda history: [tokenizer.encode(" [SEP] ".join(history[-WINDOW_MESSAGE_COUNT:])).ids]


def prepare_model(corpora, model_directory):
    import onnx
    import torch
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model

    from benchmarks.rivals.bert import create_untrained_model

    path, model = model_directory / "model.onnx", create_untrained_model(model_directory)
    model.set_attn_implementation("eager")
    tokens = torch.ones((1, 8), dtype=torch.long)
    torch.onnx.export(
        model, (tokens,), path, input_names=["tokens"], dynamic_axes={"tokens": {1: "length"}}, dynamo=False
    )
    optimize_model(str(path), opt_level=0).save_model_to_file(str(path))
    quantize_dynamic(path, path, extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT})


def load_router(model_directory):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    encode, session = (
        create_window_encoder(model_directory),
        onnxruntime.InferenceSession(model_directory / "model.onnx", options),
    )
    return lambda history: int(session.run(None, {"tokens": encode(history)})[0].argmax())
